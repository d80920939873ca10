import { type Fault, type Finding, listed } from './faults.ts';
import { type Read, scenarioSchema } from './grammar/scenario.ts';
import { inFile } from './keys.ts';
import { type Outline, outlineOf } from './outline.ts';
import { referringTo } from './references.ts';
import { resolversFor } from './resolvers.ts';
import { senseOf } from './sense.ts';
import { readShape } from './shape.ts';
import type { Spot } from './spots.ts';
import type { Placer, Tree } from './tree.ts';
import { Cast } from './variety/cast.ts';
import { chanceFrom, type Seed } from './variety/chance.ts';
import { withMentions } from './variety/marks.ts';
import { type CrewRange, crewShipsOf, isDrawn, type Plan, planOf, varies } from './variety/plan.ts';
import { proofOf } from './variety/proof.ts';
import { Settled } from './variety/settle.ts';

/** One game of a scenario. `isDrawn` if another seed would make another. */
export type Scenario = Read & Readonly<{ crews: number; crewRange: CrewRange; isDrawn: boolean }>;
export type Faulty = Readonly<{ faults: readonly Fault[] }>;

/** Which game: by default, one for the usual number of crews. The same choice always makes the same game. */
export type Choice = Readonly<{ crews?: number; seed?: Seed }>;

/** All the games that one file can make. */
export type Games = Readonly<{
  crewRange: CrewRange;
  game: (choice?: Choice) => Scenario | Faulty;
  /** The faults of any of them. It yields now and then. */
  proof: () => Generator<void, readonly Fault[]>;
}>;

type Reading = Readonly<{ read: Read | null; findings: readonly Finding[] }>;

/** An event may wait for an objective that is in the `file` and not in this game. */
function readPlain(root: Spot, outline: Outline, placer: Placer, file: Outline = outline): Reading {
  const resolvers = resolversFor(outline, file);
  const { read, findings } = referringTo(resolvers, () => readShape(scenarioSchema, root.value, outline.filled));
  return { read, findings: [...findings, ...senseOf(root, outline, placer)] };
}

function readCast(cast: Cast, tree: Placer): Reading {
  const settled = new Settled(cast);
  const root = { value: settled.value, path: [] };
  const placer: Placer = { positionOf: (path) => tree.positionOf(settled.originOf(path)) };
  const { read, findings } = readPlain(root, outlineOf(root), placer, cast.plan.outline);
  const drawn = settled.drawn();
  const own = findings.map(({ path, cause }) => ({ path: settled.originOf(path), cause }));
  const hasTruth = drawn.roles.length + drawn.draws.length > 0;
  return {
    read: read && withMentions(hasTruth ? { ...read, setup: { ...read.setup, drawn } } : read, settled.nameOf),
    findings: [...cast.findings, ...own.filter(({ path }) => !settled.isEcho(path))],
  };
}

function faultsAt(tree: Tree, findings: readonly Finding[]): Fault[] {
  const placed = findings.map(({ path, cause, ...rest }) => ({ ...cause, ...rest, ...tree.positionOf(path) }));
  return listed([...tree.faults, ...placed]);
}

/** A file's games, or the faults that keep any from being made. */
export function gamesOf(tree: Tree): Games | Faulty {
  const root = { value: tree.value, path: [] };
  const outline = outlineOf(root);

  function chosen(
    crewRange: CrewRange,
    byChance: boolean,
    make: (crews: number, seed: Seed) => Reading,
  ): Omit<Games, 'proof'> {
    const game: Games['game'] = ({ crews = crewRange.usual, seed = 0 } = {}) => {
      const { min, max } = crewRange;
      if (!Number.isInteger(crews) || crews < min || crews > max) {
        const position = tree.positionOf(inFile(root, 'crews').path);
        return { faults: [{ code: min === max ? 'crewsFixed' : 'crewsOutside', crews, min, max, ...position }] };
      }
      const { read, findings } = make(crews, seed);
      const faults = faultsAt(tree, findings);
      return read === null || faults.length > 0 ? { faults } : { ...read, crews, crewRange, isDrawn: byChance };
    };
    return { crewRange, game };
  }

  if (!varies(root, outline)) {
    const reading = readPlain(root, outline, tree);
    if (reading.read === null || reading.findings.length + tree.faults.length > 0)
      return { faults: faultsAt(tree, reading.findings) };
    const { length: crews } = crewShipsOf(outline);
    return {
      ...chosen({ min: crews, max: crews, usual: crews }, false, () => reading),
      // oxlint-disable-next-line require-yield -- its one game has been read already
      *proof() {
        return [];
      },
    };
  }

  const plan: Plan | Finding[] = planOf(root, outline, tree);
  if (Array.isArray(plan)) return { faults: faultsAt(tree, plan) };
  return {
    ...chosen(plan.range, isDrawn(plan), (crews, seed) => readCast(new Cast(plan, crews, chanceFrom(seed)), tree)),
    *proof() {
      return faultsAt(tree, yield* proofOf(plan, (cast) => readCast(cast, tree).findings));
    },
  };
}
