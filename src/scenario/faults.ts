import { closest } from 'fastest-levenshtein';
import type { Kind } from '../rules/model/contacts.ts';
import type { System } from '../rules/model/power.ts';

export type Expected = 'number' | 'boolean' | 'text' | 'cell' | 'list' | 'keys';

/** What is wrong with a scenario. `key` is the key, as written, whose value is at fault. */
export type Cause = Readonly<
  | { code: 'tooLarge' | 'tooDeep' | 'tooComplex' | 'encoding' | 'notText' | 'notScenario' | 'secondDocument' }
  | { code: 'tab' | 'oddSpace' | 'fence' | 'indent' | 'colonInText' | 'noColon' | 'needsQuotes' | 'syntax' }
  | { code: 'noCrew' | 'nobodyToMove' | 'cellMoved' }
  | { code: 'oneGoal' | 'oneCue' | 'oneEffect' | 'oneOrder' | 'oneDraw'; choices: string }
  | { code: 'unclosed'; mark: string }
  | { code: 'repeatedKey' | 'missingKey' | 'noValue' | 'emptyList' | 'byNobody' | 'bareOrder'; key: string }
  | { code: 'unknownKey' | 'strayWords'; key: string; nearest: string }
  | { code: 'wrongType'; key: string; expected: Expected }
  | { code: 'unknownChoice'; key: string; value: string; choices: string }
  | { code: 'tooLow' | 'tooHigh' | 'tooLong' | 'tooMany'; key: string; limit: number }
  | { code: 'newerFormat'; format: number }
  | { code: 'badCell'; value: string }
  | { code: 'offMap'; cell: string; last: string }
  | { code: 'repeatedId'; id: string; firstLine: number }
  | { code: 'unknownTarget' | 'unknownPlace'; id: string; nearest: string | null }
  | { code: 'unknownItem' | 'unknownObjective' | 'unknownBeat'; value: string; nearest: string | null }
  | { code: 'wrongKind'; id: string; kind: Kind; kinds: readonly Kind[] }
  | { code: 'neverTold' }
  | { code: 'lateTwist'; from: number; lastRound: number }
  | { code: 'tooFewGoals'; need: number; listed: number }
  | { code: 'cannotOrbit' | 'cannotDock' | 'cannotDestroy'; id: string; kind: Kind }
  | { code: 'ownTarget' | 'notMasters' | 'cannotWin' | 'shippedName'; id: string }
  | { code: 'aboveLimit'; key: System | 'hull' | 'energy'; value: number; limit: number }
  | { code: 'powerAboveHull'; total: number; hull: number }
  | { code: 'tooManyCrews'; limit: number }
  | { code: 'crewsOutside' | 'crewsFixed'; crews: number; min: number; max: number }
  | { code: 'crewsListed'; max: number; listed: number }
  | { code: 'bareCrews' | 'crewOnly' | 'noGoalLeft' | 'inNoGame' | 'circular' | 'drawnTooLong' }
  | { code: 'absent' | 'nothingToDraw' | 'nameless' | 'unsigned' | 'cellOfThing'; id: string }
  | { code: 'unknownPresence'; id: string; nearest: string | null }
  | { code: 'unknownSign'; name: string; nearest: string | null }
  | { code: 'noOwnShip' | 'bracedSign' | 'secretInPublic'; name: string }
  | { code: 'noSuchPart'; sign: string }
  | { code: 'pastTheList'; sign: string; count: number }
  | { code: 'moreFaults' | 'tooManyGames'; limit: number }
>;

/** Both count from 1. */
export type Position = Readonly<{ line: number; column: number }>;
/** For a fault of only some of a scenario's games: their numbers of crews, unless it is any, and what they drew. */
export type Occasion = Readonly<{ crews: readonly number[]; drawn: readonly string[] }>;
export type Fault = Cause & Position & Readonly<{ occasion?: Occasion }>;

/** The keys and list indexes that lead to a value. */
export type Path = readonly PropertyKey[];
/** A cause that has yet to be given its line. */
export type Finding = Readonly<{ path: Path; cause: Cause; occasion?: Occasion }>;

export const START: Position = { line: 1, column: 1 };
const MOST_FAULTS = 200;
const LONGEST_QUOTE = 40;

/** An author's words, cut to a length that fits in a sentence. */
export function excerpt(words: string): string {
  return words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words;
}

export function nearestTo(word: string, known: readonly string[]): string {
  return closest(excerpt(word).toLowerCase(), known);
}

/** In the file's order, each once (an alias repeats its anchor's faults), and no more than a person would read. */
export function listed(faults: readonly Fault[]): Fault[] {
  const distinct = new Map<string, Fault>();
  for (const fault of faults.toSorted((a, b) => a.line - b.line || a.column - b.column)) {
    const key = JSON.stringify(fault);
    if (distinct.size === MOST_FAULTS && !distinct.has(key)) {
      return [...distinct.values(), { code: 'moreFaults', limit: MOST_FAULTS, line: fault.line, column: fault.column }];
    }
    distinct.set(key, fault);
  }
  return [...distinct.values()];
}
