import { type Cell, cellName, lastCellName, type MapSize, parseCell } from '../../rules/model/space.ts';
import { inLanguage, type TextLanguage } from '../../rules/model/text.ts';
import { type Cause, excerpt, nearestTo, type Path } from '../faults.ts';
import { mapSchema } from '../grammar/figures.ts';
import { inFile, inPlaced } from '../keys.ts';
import { MOST_SUGGESTIONS, offMap } from '../resolvers.ts';
import { isKeyed, legible, type Spot, under, written } from '../spots.ts';
import { inAnyCase, MOST_ISSUES } from '../values.ts';
import { type Cast, type Entry, namedBy } from './cast.ts';
import { type Area, cellIn, disc, rectangle } from './cells.ts';
import { idsMarkedIn, marked, withNamesWritten, withoutMarks } from './marks.ts';
import type { Listing, Named, PlannedDraw, Thing } from './plan.ts';
import { bracedIn, BUILT_IN, piecesOf, type Sign } from './signs.ts';
import { WorkedOut } from './worked-out.ts';

/** Twice the longest text of a scenario. Draws that repeat one another could otherwise fill the memory. */
const MOST_CHARACTERS = 40_000;
/** About as many as take the time of one value to read. */
const CHARACTERS_A_VALUE = 100;

/** Where a value is written, and how it is wanted. With `longest`, each draw gives the longest words that it could. */
export type Scope = Readonly<{ path: Path; language: TextLanguage; longest: boolean }>;
type Placing = Exclude<PlannedDraw, Listing>;

/** What the signs in a file stand for in one game. An answer is null where a fault has been found. */
export class Meanings {
  readonly #cast: Cast;
  readonly #words = new WorkedOut<string | null>();
  readonly #areas = new WorkedOut<Area | null>();
  readonly #cells = new Map<PlannedDraw, string | null>();
  readonly #taken: Set<string>;

  constructor(cast: Cast) {
    this.#cast = cast;
    const { draws, outline } = cast.plan;
    const fixed = draws.length > 0 ? outline.placed : [];
    this.#taken = new Set(fixed.flatMap(({ at, spot }) => (at && cast.has(spot) ? [cellName(at)] : [])));
    // In the file's order, since each keeps clear of those before it.
    for (const draw of draws) if (!('entries' in draw) && cast.has(draw.spot)) this.#cellOf(draw);
  }

  /** The words with their signs filled in, and each ship or thing marked. */
  of(words: string, scope: Scope): string | null {
    this.#cast.work += words.length / CHARACTERS_A_VALUE;
    if (!words.includes('$')) return withoutMarks(words);
    const name = bracedIn(words);
    if (name && this.#cast.plan.isKnown(name)) return this.refuse(scope.path, { code: 'bracedSign', name });
    let said: string | null = '';
    for (const piece of piecesOf(withoutMarks(words), this.#cast.plan.isKnown)) {
      const meant = typeof piece === 'string' ? piece : this.#ofSign(piece, scope);
      this.#cast.work += typeof piece === 'string' ? 0 : 1 + (meant?.length ?? 0) / CHARACTERS_A_VALUE;
      said = said === null || meant === null ? null : said + meant;
      if (said !== null && said.length > MOST_CHARACTERS) return this.refuse(scope.path, { code: 'drawnTooLong' });
    }
    return said;
  }

  /** A value that is no text: a cell, a number, a choice or an id. */
  plain({ value, path }: Spot): string | null {
    const meant = typeof value === 'string' ? this.of(value, { path, language: 'en', longest: false }) : null;
    return meant && withoutMarks(meant);
  }

  /** Null for one that has no name. */
  nameOf(id: string, language: TextLanguage): string | null {
    const named = this.#cast.plan.named(id);
    const thing = named && this.#cast.thing(named);
    if (!thing) return null;
    const name = inPlaced(thing.spot, 'name');
    const { path } = name;
    const own = written(isKeyed(name.value) ? under(name, language) : name).trim();
    return this.#once(`name ${language} ${id}`, path, () => {
      const words = this.of(own, { path, language, longest: false });
      return words ? withNamesWritten(words, language, (other) => this.nameOf(other, language) ?? other) : null;
    });
  }

  cellOfThing(id: string): string | null {
    const named = this.#cast.plan.named(id);
    const thing = named && this.#cast.thing(named);
    return thing ? this.plain(inPlaced(thing.spot, 'at')) : null;
  }

  get map(): MapSize | null {
    const map = inFile(this.#cast.plan.root, 'map');
    const sides = Object.keys(mapSchema.shape).map((side) => [side, this.plain(under(map, side))]);
    return legible({ ...map, value: Object.fromEntries(sides) }, mapSchema);
  }

  areaOf(draw: Placing): Area | null {
    const work = (): Area | null => {
      const { map } = this;
      const first = map && this.#corner(under(draw.spot, draw.type), map);
      if (!map || !first) return null;
      if (draw.type === 'near') return disc(map, first, draw.within);
      const second = this.#corner(under(draw.spot, 'to' satisfies keyof typeof draw), map);
      return second && rectangle(first, second);
    };
    return this.#areas.get(draw.id, work, () => this.refuse(draw.spot.path, { code: 'circular' }));
  }

  ofDraw(draw: PlannedDraw, part: string | undefined, scope: Scope): string | null {
    if (!this.#cast.has(draw.spot)) return this.refuse(scope.path, { code: 'absent', id: draw.id });
    const count = draw.type === 'shuffle' ? this.#cast.entriesOf(draw).length : 0;
    if (part !== undefined && !(Number(part) >= 1 && Number(part) <= count)) {
      const sign = excerpt(`${draw.id}.${part}`);
      return this.refuse(scope.path, count > 0 ? { code: 'pastTheList', sign, count } : { code: 'noSuchPart', sign });
    }
    if (!('entries' in draw)) {
      const [cell, map] = [this.#cellOf(draw), scope.longest && this.map];
      return cell && map ? lastCellName(map) : cell;
    }
    const key = [draw.id, part, scope.language, scope.longest].join();
    return this.#once(key, draw.spot.path, () => this.#ofListing(draw, part, scope));
  }

  /** The ship or thing that an id or a role stands for, which must be in this game. */
  thing(named: Named, path: Path): Thing | null {
    return this.#cast.thing(named) ?? this.refuse(path, { code: 'absent', id: named.id });
  }

  refuse(path: Path, cause: Cause): null {
    if (this.#cast.findings.length < MOST_ISSUES) this.#cast.findings.push({ path, cause });
    return null;
  }

  #once(key: string, path: Path, work: () => string | null): string | null {
    return this.#words.get(key, work, () => this.refuse(path, { code: 'circular' }));
  }

  #ofSign({ name, part }: Sign, scope: Scope): string | null {
    const { plan, ships, findings } = this.#cast;
    const [named, builtIn] = [plan.named(name), inAnyCase(BUILT_IN, name)];
    if (named && 'draw' in named) return this.ofDraw(named.draw, part, scope);
    if (!named && !builtIn) {
      const nearest = findings.length < MOST_SUGGESTIONS ? nearestTo(name, [...plan.names, ...BUILT_IN]) : null;
      return this.refuse(scope.path, { code: 'unknownSign', name: excerpt(name), nearest });
    }
    const isCount = !named && builtIn === 'crews';
    if (part !== undefined && (isCount || part !== 'at'))
      return this.refuse(scope.path, { code: 'noSuchPart', sign: excerpt(`${name}.${part}`) });
    if (isCount) return String(ships.length);
    const thing = named ? this.thing(named, scope.path) : this.#neighbour(name.toLowerCase(), scope.path);
    if (!thing || part === undefined) return thing && marked(thing.id);
    const at = inPlaced(thing.spot, 'at');
    return this.#once(`at ${thing.id}`, at.path, () => this.plain(at)?.trim().toUpperCase() ?? null);
  }

  /** Crews' ships stand in a ring by turn order, and roles in one by their list. */
  #neighbour(name: string, path: Path): Thing | null {
    const { dealt, ships } = this.#cast;
    const ring = path[0] === 'roles' ? dealt : ships.map((ship) => ({ role: ship, ship }));
    const own = ring.findIndex(({ role }) => role.spot.path.every((step, n) => path[n] === step));
    const step = Number(name === 'next') - Number(name === 'previous');
    const ship = own === -1 ? undefined : ring.at((own + step) % ring.length)?.ship;
    return ship ?? this.refuse(path, { code: 'noOwnShip', name });
  }

  #ofEntry({ text, spot: { path } }: Entry, scope: Scope): string | null {
    const named = namedBy(this.#cast.plan, text);
    if (!named) return this.of(inLanguage(text, scope.language), { ...scope, path });
    const thing = this.thing(named, path);
    return thing && marked(thing.id);
  }

  #ofListing(draw: Listing, part: string | undefined, scope: Scope): string | null {
    const isWhole = draw.type === 'shuffle' && part === undefined;
    const drawn = scope.longest ? this.#cast.entriesOf(draw) : this.#cast.drawn(draw);
    if (drawn.length === 0) return this.refuse(draw.spot.path, { code: 'nothingToDraw', id: draw.id });
    const wanted = isWhole || scope.longest ? drawn : drawn.slice(Number(part ?? 1) - 1).slice(0, 1);
    const words = wanted.map((entry) => this.#ofEntry(entry, scope));
    if (!words.every((one) => one !== null)) return null;
    // The checker must see a thing with no name, however short its id.
    const nameless = words.find((one) => scope.longest && this.namelessIn(one) !== undefined);
    return isWhole ? words.join(', ') : (nameless ?? words.reduce((a, b) => (b.length > a.length ? b : a)));
  }

  /** The id of something that the words name, and that has no name. */
  namelessIn(words: string): string | undefined {
    return idsMarkedIn(words).find((id) => this.nameOf(id, 'en') === null);
  }

  #corner(spot: Spot, map: MapSize): Cell | null {
    const name = this.plain(spot);
    if (name === null) return null;
    const cell = parseCell(name);
    const cause = cell ? offMap(map, cell) : (this.missingSign(name) ?? { code: 'badCell', value: excerpt(name) });
    return cause ? this.refuse(spot.path, cause) : cell;
  }

  /** The fault of an id that stands where a cell or a figure is wanted. */
  missingSign(value: string): Cause | null {
    const named = parseCell(value) || /^\d/.test(value) ? undefined : this.#cast.plan.named(value);
    if (!named) return null;
    return { code: 'draw' in named ? 'unsigned' : 'cellOfThing', id: named.id };
  }

  #cellOf(draw: Placing): string | null {
    const area = this.areaOf(draw);
    if (!this.#cells.has(draw)) {
      // As a place, a cell that is spelt like an id would mean that thing.
      const isFree = (cell: Cell): boolean =>
        !this.#taken.has(cellName(cell)) && !this.#cast.plan.named(cellName(cell));
      const name = area && cellName(cellIn(area, draw.id, this.#cast.chance, isFree));
      this.#cells.set(draw, name);
      if (name) this.#taken.add(name);
    }
    return this.#cells.get(draw) ?? null;
  }
}
