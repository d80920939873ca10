import type { Text } from '../../rules/model/text.ts';
import type { Finding, Path } from '../faults.ts';
import { inEvent, inPassage } from '../keys.ts';
import { type Spot, under, written } from '../spots.ts';
import { type Chance, DEAL } from './chance.ts';
import { keyOf, type Listing, type Named, type Plan, type Role, type Thing } from './plan.ts';
import { wordOf } from './signs.ts';
import { WorkedOut } from './worked-out.ts';

export type Dealt = Readonly<{ role: Role; ship: Thing }>;
export type Entry = Readonly<{ text: Text; spot: Spot }>;

/** The ship, thing or role that an entry of a draw names, if it is no more than its id. */
export function namedBy(plan: Plan, entry: Text): Named | undefined {
  if (typeof entry !== 'string') return undefined;
  const named = plan.named(entry.replace(/^\$/, ''));
  return named && !('draw' in named) && (named.id === entry || entry.startsWith('$')) ? named : undefined;
}

/** Who and what is in one game. */
export class Cast {
  readonly plan: Plan;
  readonly chance: Chance;
  /** The crews' ships that play, in turn order. */
  readonly ships: readonly Thing[];
  readonly findings: Finding[] = [];
  /** The cost of settling this game beyond that of reading its values, in the same unit. */
  work = 0;
  readonly #absent: ReadonlySet<string>;
  readonly #conditions = new WorkedOut<boolean>();
  readonly #entries = new Map<Listing, readonly Entry[]>();
  #dealt: readonly Dealt[] | undefined;

  constructor(plan: Plan, crews: number, chance: Chance) {
    this.plan = plan;
    this.chance = chance;
    this.ships = plan.crewShips.slice(0, crews);
    this.#absent = new Set(plan.crewShips.slice(crews).map(({ spot }) => keyOf(spot.path)));
  }

  /** The first roles that apply, one to a crew, in the order of their list. */
  get dealt(): readonly Dealt[] {
    if (this.#dealt) return this.#dealt;
    const roles = this.plan.roles.filter(({ spot }) => this.#holds(keyOf(spot.path)));
    const order = roles.length > 0 ? this.chance.order(DEAL, this.ships.length) : [];
    this.#dealt = order.flatMap((place, n) => {
      const [role, ship] = [roles[n], this.ships[place]];
      return role && ship ? [{ role, ship }] : [];
    });
    return this.#dealt;
  }

  /** Whether the game keeps what is written here, provided that it keeps what holds it. */
  keeps(path: Path, key: string = keyOf(path)): boolean {
    if (path.length === 2 && path[0] === 'roles') return this.dealt.some(({ role }) => role.spot.path[1] === path[1]);
    const entry = (): Spot => under(this.plan.root, ...path);
    if (path.length === 2 && path[0] === 'events' && !this.#plays(inEvent(entry(), 'by'))) return false;
    if (path.length === 2 && path[0] === 'epilogue' && !this.#plays(inPassage(entry(), 'winner'))) return false;
    return !this.#absent.has(key) && this.#holds(key);
  }

  has({ path }: Spot): boolean {
    return path.every((_, n) => this.keeps(path.slice(0, n + 1)));
  }

  /** The ship or thing that an id or a role stands for in this game. */
  thing(named: Named): Thing | undefined {
    if ('role' in named) return this.dealt.find(({ role }) => role === named.role)?.ship;
    return 'things' in named ? named.things.find(({ spot }) => this.has(spot)) : undefined;
  }

  /** The entries that this game could draw: not those that name what is absent, nor the cases that do not hold. */
  entriesOf(draw: Listing): readonly Entry[] {
    const entries = this.#entries.get(draw) ?? this.#possible(draw);
    this.#entries.set(draw, entries);
    return entries;
  }

  #possible(draw: Listing): Entry[] {
    const all = draw.entries.map((text, n) => ({ text, spot: under(draw.spot, draw.type, n) }));
    if (draw.type === 'cases') return all.filter(({ spot }) => this.keeps(spot.path)).slice(0, 1);
    const isDeciding = [...this.plan.deciding.values()].some((draws) => draws.includes(draw));
    return all.filter(({ text }) => {
      const named = namedBy(this.plan, text);
      return !named || isDeciding || this.thing(named) !== undefined;
    });
  }

  /** What was drawn: one entry, or for a shuffle all of them. */
  drawn(draw: Listing): readonly Entry[] {
    const entries = this.entriesOf(draw);
    if (draw.type === 'cases') return entries;
    const shuffled = this.chance.order(draw.id, entries.length).flatMap((n) => entries[n] ?? []);
    return draw.type === 'shuffle' ? shuffled : shuffled.slice(0, 1);
  }

  /** An event or a passage for one crew alone goes with that crew. */
  #plays(crew: Spot): boolean {
    const by = this.plan.named(written(crew).trim().replace(/^\$/, ''));
    if (!by || 'draw' in by) return true;
    if ('role' in by) return this.thing(by) !== undefined;
    return !by.things.every(({ spot }) => this.#absent.has(keyOf(spot.path)));
  }

  #isHere(name: string): boolean {
    const named = this.plan.named(name);
    const draws = this.plan.deciding.get(name.toLowerCase()) ?? [];
    if (named && draws.length === 0)
      return 'draw' in named ? this.has(named.draw.spot) : this.thing(named) !== undefined;
    const isIt = (entry: Text): boolean => wordOf(entry) === name.toLowerCase();
    this.work += draws.length;
    return draws.some((draw) => this.has(draw.spot) && this.drawn(draw).some(({ text }) => isIt(text)));
  }

  #holds(key: string): boolean {
    const condition = this.plan.conditions.get(key);
    if (!condition) return true;
    const { minCrews = 0, maxCrews = Infinity, with: wanted, without, spot } = condition;
    const { length: crews } = this.ships;
    return this.#conditions.get(
      key,
      () =>
        crews >= minCrews &&
        crews <= maxCrews &&
        (wanted === undefined || this.#isHere(wanted)) &&
        (without === undefined || !this.#isHere(without)),
      () => {
        this.findings.push({ path: spot.path, cause: { code: 'circular' } });
        return false;
      },
    );
  }
}
