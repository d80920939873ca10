import { MOST_SCENARIO_BYTES } from '../../protocol/limits.ts';
import type { Drawn } from '../../rules/model/drawn.ts';
import { inLanguage, type Text, TEXT_LANGUAGES, type TextLanguage } from '../../rules/model/text.ts';
import type { Path } from '../faults.ts';
import type { Field } from '../fields.ts';
import { VARYING } from '../grammar/conditions.ts';
import { inRole, type ShipKey } from '../keys.ts';
import { cellMeant } from '../resolvers.ts';
import { isKeyed, isWritten, itemsOf, type Spot, under } from '../spots.ts';
import type { Cast, Dealt } from './cast.ts';
import { type NameOf, withNamesWritten, withoutMarks } from './marks.ts';
import { Meanings } from './meanings.ts';
import { keyOf } from './plan.ts';
import { isWords, takesSigns, textOf } from './signs.ts';

const GONE = Symbol('left out of this game');
const MOST_CHARACTERS = 2 * MOST_SCENARIO_BYTES;

/** One game's own scenario: the file with nothing left in it that varies. The grammar then reads it like any other. */
export class Settled {
  readonly value: unknown;
  readonly #cast: Cast;
  readonly #meanings: Meanings;
  readonly #origins = new WeakMap<object, Path>();
  /** The values that could not be filled in, of which the grammar's faults would only be echoes. */
  readonly #spoilt = new Set<string>();
  #characters = 0;

  constructor(cast: Cast) {
    this.#cast = cast;
    this.#meanings = new Meanings(cast);
    this.value = this.#copy(cast.plan.root, '');
  }

  /** Only the Master's list of draws can name a nameless thing, and it does so by its cell. */
  readonly nameOf: NameOf = (id, language) =>
    this.#meanings.nameOf(id, language) ?? this.#meanings.cellOfThing(id) ?? '?';

  /** Where a part of this game's scenario is written in the file. */
  originOf(path: Path): Path {
    let [value, origin]: [unknown, Path] = [this.value, []];
    for (const step of path) {
      value = typeof value === 'object' && value !== null ? Reflect.get(value, step) : undefined;
      origin = (typeof value === 'object' && value !== null && this.#origins.get(value)) || [...origin, step];
    }
    return origin;
  }

  isEcho(origin: Path): boolean {
    return origin.some((_, n) => this.#spoilt.has(keyOf(origin.slice(0, n + 1))));
  }

  /** For the Master. A draw by cases is no secret, and is listed only if it has a name. */
  drawn(): Drawn {
    const { dealt, plan, chance } = this.#cast;
    const label = ({ id, name = id, spot }: Readonly<{ id: string; name?: Text; spot: Spot }>): Text =>
      textOf((language) => this.#words(inLanguage(name, language), spot.path, language, true) ?? id);
    const shown = plan.draws.filter(({ type, name, spot }) => this.#cast.has(spot) && (type !== 'cases' || name));
    return {
      roles: dealt.map(({ role, ship }) => ({ id: role.id, name: label(role), ship: ship.id })),
      draws: shown.map((draw) => ({
        name: draw.name ? label(draw) : '',
        result: textOf((language) => {
          const scope = { path: draw.spot.path, language, longest: chance.longest };
          return this.#meanings.ofDraw(draw, undefined, scope) ?? '';
        }),
      })),
    };
  }

  #copy(spot: Spot, key: string): unknown {
    const { value, path } = spot;
    const field = this.#cast.plan.fields.get(key);
    if (field?.isCondition || VARYING.some((top) => top === key)) return GONE;
    if (field && takesSigns(field)) return this.#filled(field, spot, key);
    if (typeof value !== 'object' || value === null) return typeof value === 'string' ? withoutMarks(value) : value;

    const dealt = path.length === 2 ? this.#cast.dealt.find(({ ship }) => keyOf(ship.spot.path) === key) : undefined;
    const kept = this.#cast.keeps(path, key);
    const copy = kept && (Array.isArray(value) ? this.#list(spot, key, field) : this.#keys(spot, key, dealt));
    if (copy) this.#origins.set(copy, path);
    else if (field?.label === 'goal' && !field.required) this.#meanings.refuse(path, { code: 'noGoalLeft' });
    return copy || GONE;
  }

  /** Null if it must have entries, and none of them is in this game. */
  #list(list: Spot, key: string, field: Field | undefined): unknown[] | null {
    const all = itemsOf(list).map((item, n) => this.#copy(item, `${key}/${n}`));
    const kept = all.filter((item) => item !== GONE);
    return field?.required && all.length > 0 && kept.length === 0 ? null : kept;
  }

  /** Null if it has lost a part that it cannot do without, as an event that has lost its effects. */
  #keys(holder: Spot, key: string, dealt: Dealt | undefined): object | null {
    const parts = new Map(Object.keys(holder.value ?? {}).map((name) => [name, under(holder, name)]));
    const mission = dealt && inRole(dealt.role.spot, 'mission');
    if (mission && isWritten(mission)) parts.set('mission' satisfies ShipKey, mission);
    const copy = new Map<string, unknown>();
    for (const [name, part] of parts) {
      const partKey = part === mission ? keyOf(part.path) : key === '' ? name : `${key}/${name}`;
      const value = this.#copy(part, partKey);
      if (value !== GONE) copy.set(name, value);
      else if (this.#cast.plan.fields.get(partKey)?.required) return null;
    }
    const cargo = dealt && inRole(dealt.role.spot, 'cargo');
    if (cargo && isWritten(cargo)) {
      const [given, own] = [this.#copy(cargo, keyOf(cargo.path)), copy.get('cargo' satisfies ShipKey) ?? []];
      if (Array.isArray(given) && Array.isArray(own)) given.push(...own.values());
      if (Array.isArray(own)) copy.set('cargo' satisfies ShipKey, given);
    }
    return Object.fromEntries(copy);
  }

  #filled(field: Field, spot: Spot, key: string): unknown {
    const filled = isWords(field) ? this.#text(field, spot) : this.#plain(field, spot);
    if (filled === null) this.#spoilt.add(key);
    return filled ?? spot.value;
  }

  #plain(field: Field, spot: Spot): unknown {
    if (typeof spot.value !== 'string') return spot.value;
    const { plan } = this.#cast;
    const value = plan.named(spot.value) ? withoutMarks(spot.value) : this.#meanings.plain(spot);
    const slip =
      value !== null && (field.type === 'cell' || field.type === 'number') && this.#meanings.missingSign(value);
    if (slip && (field.type === 'cell' || slip.code === 'unsigned')) return this.#meanings.refuse(spot.path, slip);
    const named = value !== null && field.type === 'target' ? plan.named(value.trim()) : undefined;
    if (!named || field.type !== 'target') return value;
    if ('draw' in named) return this.#meanings.refuse(spot.path, { code: 'unsigned', id: named.id });
    const isExact = named.id === value?.trim();
    if (
      !isExact &&
      ((field.place && cellMeant(named.id, undefined)) || (field.all && named.id.toLowerCase() === 'all'))
    )
      return value;
    const thing = this.#meanings.thing(named, spot.path);
    return thing && ('role' in named ? thing.id : value);
  }

  #text(field: Field, { value, path }: Spot): unknown {
    const isItem = field.isItem ?? field.type === 'item';
    const versions = isKeyed(value) ? value : { it: value, en: value };
    const filled = TEXT_LANGUAGES.flatMap((language) => {
      const words = versions[language];
      if (typeof words !== 'string') return [];
      const at = isKeyed(value) ? [...path, language] : path;
      // Goals find an item by its name, so the checker needs the very words that were drawn.
      return [[language, this.#words(words, at, language, isItem || field.isFixed === true, !isItem)] as const];
    });
    if (filled.some(([, words]) => words === null)) return null;
    const [first, second] = filled.map(([, words]) => words);
    return !isKeyed(value) && first === second ? (first ?? value) : { ...versions, ...Object.fromEntries(filled) };
  }

  #words(words: string, path: Path, language: TextLanguage, isFixed: boolean, mayLengthen = true): string | null {
    if (this.#characters > MOST_CHARACTERS) return null;
    const meant = this.#meanings.of(words, { path, language, longest: mayLengthen && this.#cast.chance.longest });
    if (meant === null) return null;
    this.#characters += meant.length;
    if (this.#characters > MOST_CHARACTERS) return this.#meanings.refuse(path, { code: 'drawnTooLong' });
    const nameless = this.#meanings.namelessIn(meant);
    if (nameless !== undefined) return this.#meanings.refuse(path, { code: 'nameless', id: nameless });
    return isFixed ? withNamesWritten(meant, language, this.nameOf) : meant;
  }
}
