import { inLanguage } from '../../rules/model/text.ts';
import { excerpt, type Finding, type Occasion } from '../faults.ts';
import { inFile } from '../keys.ts';
import { isWritten, under } from '../spots.ts';
import { Cast } from './cast.ts';
import { type Coverage, coverageOf } from './coverage.ts';
import { keyOf, type Listing, type Plan } from './plan.ts';
import { secretsInPublic } from './secrets.ts';

/** The checker's work is about the games that it tries times the values, signs and words in the file. */
const MOST_GAMES = 2000;
const MOST_VALUES = 500_000;

/** Something that was drawn. One that is not `combined` explains only a fault that speaks of its value. */
type Fact = Readonly<{ id: string; value: string; combined: boolean }>;
type Failure = { finding: Finding; crews: Set<number>; facts: readonly Fact[]; games: number };

function factsOf(cast: Cast, { combined, alone }: Coverage): Fact[] {
  const results = (draw: Listing): Fact[] =>
    (cast.has(draw.spot) ? cast.drawn(draw) : []).map(({ text }, n) => ({
      id: draw.type === 'shuffle' ? `${draw.id}.${n + 1}` : draw.id,
      value: inLanguage(text, 'en').replace(/^\$/, ''),
      combined: draw.type === 'oneOf' && combined.includes(draw),
    }));
  return [
    ...[...combined, ...alone].flatMap(results),
    ...cast.dealt.map(({ role, ship }) => ({ id: role.id, value: ship.id, combined: false })),
  ];
}

/** What the games that have a fault have in common, and others have not. */
function occasionOf({ finding, crews, facts }: Failure, { range }: Plan): Occasion {
  const spoken = new Set(Object.values(finding.cause).map((value) => String(value).toLowerCase()));
  const telling = facts.filter(({ value, combined }) => combined || spoken.has(excerpt(value).toLowerCase()));
  return {
    crews: crews.size > range.max - range.min ? [] : [...crews],
    drawn: telling.map(({ id, value }) => `${excerpt(id)} = ${excerpt(value)}`),
  };
}

function gamesAllowed(valuesAGame: number): number {
  return Math.max(1, Math.min(MOST_GAMES, Math.floor(MOST_VALUES / valuesAGame)));
}

function tooManyGames({ root }: Plan, valuesAGame: number): Finding[] {
  const { path } = [inFile(root, 'draws'), inFile(root, 'roles')].find(isWritten) ?? inFile(root, 'crews');
  return [{ path, cause: { code: 'tooManyGames', limit: gamesAllowed(valuesAGame) } }];
}

/** Every fault of every game that the plan allows, each once. It yields after each game, so that a page need not freeze. */
export function* proofOf(plan: Plan, findingsIn: (cast: Cast) => readonly Finding[]): Generator<void, Finding[]> {
  const coverage = coverageOf(plan);
  const values = plan.outline.filled.length;
  if (coverage.count > gamesAllowed(values)) return tooManyGames(plan, values);

  const conditional = [...plan.conditions.values()].map(({ spot }) => under(plan.root, ...spot.path.slice(0, -1)));
  const unused = new Map(
    [...conditional, ...plan.roles.map(({ spot }) => spot)].map((spot) => [keyOf(spot.path), spot]),
  );
  const failures = new Map<string, Failure>();
  let [work, tried] = [0, 0];
  for (const { crews, chance } of coverage.samples()) {
    if (work > MOST_VALUES) return tooManyGames(plan, work / tried);
    const cast = new Cast(plan, crews, chance);
    const findings = new Map(findingsIn(cast).map((one) => [`${keyOf(one.path)} ${one.cause.code}`, one]));
    work += values + cast.work;
    tried += 1;
    const facts = findings.size > 0 ? factsOf(cast, coverage) : [];
    for (const [key, finding] of findings) {
      const failure = failures.get(key) ?? { finding, crews: new Set(), facts, games: 0 };
      failures.set(key, failure);
      failure.games += 1;
      // Of one place's faults, those that say the same as the first explain it.
      if (JSON.stringify(finding.cause) !== JSON.stringify(failure.finding.cause)) continue;
      failure.crews.add(crews);
      failure.facts = failure.facts.filter((old) =>
        facts.some(({ id, value }) => id === old.id && value === old.value),
      );
    }
    for (const [key, spot] of unused) if (cast.has(spot)) unused.delete(key);
    yield;
  }

  const explained = [...failures.values()].map((failure) =>
    failure.games === coverage.count ? failure.finding : { ...failure.finding, occasion: occasionOf(failure, plan) },
  );
  explained.push(...secretsInPublic(plan));
  if (explained.some(({ cause }) => cause.code === 'circular')) return explained;
  return [...explained, ...[...unused.values()].map(({ path }): Finding => ({ path, cause: { code: 'inNoGame' } }))];
}
