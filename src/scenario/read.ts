import { MOST_SCENARIO_BYTES } from '../protocol/limits.ts';
import { type Cause, type Fault, listed, START } from './faults.ts';
import { type Choice, type Faulty, type Games, gamesOf, type Scenario } from './games.ts';
import { FORMAT } from './grammar/scenario.ts';
import { parseYaml } from './syntax.ts';
import { type Tree, treeOf } from './tree.ts';
import { isKeyed } from './spots.ts';

export type { Choice, Faulty, Games, Scenario };

const MOST_LINES = 50_000;

/** One game of a scenario, once all its games are proved sound; or else all their faults, in the order of their lines. */
export function readScenario(saved: string, choice?: Choice): Scenario | Faulty {
  const games = readGames(saved);
  if ('faults' in games) return games;
  const proof = games.proof();
  let step = proof.next();
  while (!step.done) step = proof.next();
  return step.value.length > 0 ? { faults: step.value } : games.game(choice);
}

/** Without the proof, for a text that has had it, or whose reader will run it in its own time. */
export function readGames(saved: string): Games | Faulty {
  if (saved.length > MOST_SCENARIO_BYTES || new TextEncoder().encode(saved).length > MOST_SCENARIO_BYTES) {
    return { faults: [{ code: 'tooLarge', ...START }] };
  }
  const text = saved.replace(/^\uFEFF+/, '').replaceAll(/\r\n?/g, '\n');
  if (text.includes('\0')) return { faults: [{ code: 'notText', ...START }] };

  const lines = text.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) return { faults: [{ code: 'tooComplex', line: lines.length, column: 1 }] };

  const garbled = linesWith(lines, /\uFFFD/, { code: 'encoding' });
  const whole = readText(text);
  if (!('faults' in whole)) return garbled.length === 0 ? whole : { faults: listed(garbled) };
  // A fence throws the parser off for the lines that follow it.
  const read = /^```/m.test(text) ? readText(text.replaceAll(/^```.*/gm, '')) : whole;
  const rest = 'faults' in read ? read.faults : [];
  // What comes along with pasted text is hard to see, and explains whatever else is wrong on its line.
  const pasted = [
    ...linesWith(lines, /^[ -]*(\w+:)?[\u00A0\u2000-\u200B\u202F\u3000]/, { code: 'oddSpace' }),
    ...linesWith(lines, /^`(?=``)/, { code: 'fence' }),
  ];
  const explained = new Set(pasted.map(({ line }) => line));
  return { faults: listed([...garbled, ...pasted, ...rest.filter(({ line }) => !explained.has(line))]) };
}

function linesWith(lines: readonly string[], pattern: RegExp, cause: Cause): Fault[] {
  return lines.flatMap((line, n) => {
    const match = pattern.exec(line);
    return match ? [{ ...cause, line: n + 1, column: match.index + match[0].length }] : [];
  });
}

function readText(text: string): Games | Faulty {
  const parsed = parseYaml(text);
  if ('faults' in parsed) return parsed;
  const tree = treeOf(parsed.document, parsed.locate);
  return 'value' in tree ? readTree(tree) : tree;
}

function readTree(tree: Tree): Games | Faulty {
  if (!isKeyed(tree.value)) return { faults: [{ code: 'notScenario', ...tree.positionOf([]) }] };
  // A newer format has keys that this version cannot judge.
  const format = typeof tree.value.format === 'string' ? Number(tree.value.format) : FORMAT;
  if (Number.isInteger(format) && format > FORMAT) {
    return { faults: [{ code: 'newerFormat', format, ...tree.positionOf(['format']) }] };
  }
  return gamesOf(tree);
}
