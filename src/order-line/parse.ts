import { neededGift } from '../instruments/gifts.ts';
import { LONGEST } from '../protocol/limits.ts';
import type { Topic } from '../rules/model/contacts.ts';
import { BLANK_DRAFT, type Draft, draftOrder, editDraft } from '../rules/orders/draft.ts';
import {
  type Action,
  AMOUNT_ACTIONS,
  type Buy,
  CONTACT_ACTIONS,
  ITEM_ACTIONS,
  type Order,
  type Weapon,
} from '../rules/orders/order.ts';
import { parseCell } from '../rules/model/space.ts';
import type { Language } from '../rules/model/text.ts';
import { type Bearings, type LineFault, Reader, Unreadable, type Word } from './reader.ts';
import { EQUIPMENT_WORDS, FACING_WORDS, type Keyword, KEYWORDS, TOPIC_WORDS } from './vocabulary.ts';

/** One thing that a line asks for. A line has at most one that ends the turn: `order` or `repeat`. */
export type Errand = Readonly<
  | { type: 'order'; order: Order }
  | { type: 'repeat' }
  | { type: 'scan'; contact: string; topic: Topic }
  | { type: 'ask'; contact: string; text: string }
  | { type: 'hail'; contact: string }
  | { type: 'distress'; text?: string }
>;

export type ReadLine = Readonly<{ errands: readonly Errand[] } | { fault: LineFault }>;

type Said = Draft['values'];

/** Whatever is left out stays as it was, and the move sets the speed that it needs, as on the bridge (C2). */
export function orderFrom(said: Said, bearings: Bearings): Order {
  const { speed, ...rest } = said;
  const move = { type: 'set', part: 'move', value: said.move ?? null } as const;
  const drafted = editDraft({ ...BLANK_DRAFT, values: rest }, move, ['master'], bearings);
  const order = draftOrder('code' in drafted ? BLANK_DRAFT : drafted, bearings.ship);
  // A facing at warp is kept, so that the rules can say why it will not do.
  return {
    ...order,
    power: { ...order.power, speed: speed ?? order.power.speed },
    ...(said.facing && { facing: said.facing }),
  };
}

/** `fire 3 corvo` or `fire corvo 3`; with no count, all that the ship can fire. `fire 4` is at contact 4. */
function readFire(reader: Reader, weapon: Weapon): Readonly<{ weapon: Weapon; contact: string; count?: number }> {
  const before = reader.countBefore();
  const contact = reader.contact('fire');
  return { weapon, contact, count: before ?? (reader.hasNumber() ? reader.number(1) : undefined) };
}

/** The actions whose keyword is their type. */
type Named = Exclude<Action['type'], 'fire' | 'buy'>;

function isOneOf<Type extends Named>(types: readonly Type[], type: Named): type is Type {
  return types.some((one) => one === type);
}

/**
 * An amount or an item goes before or after the contact. A hold with one kind of item need not name it,
 * nor a gift its amount when the mission or a promise calls for one.
 */
function readAction(reader: Reader, type: Named, keyword: Word, bearings: Bearings): Action {
  if (isOneOf(CONTACT_ACTIONS, type)) return { type, contact: reader.contact(type) };
  if (isOneOf(AMOUNT_ACTIONS, type)) {
    const before = reader.countBefore();
    const contact = reader.contact(type);
    const needed = reader.hasNumber() ? 0 : neededGift(bearings, contact);
    return { type, contact, amount: before ?? (needed || reader.number(1)) };
  }
  if (isOneOf(ITEM_ACTIONS, type)) {
    const before = reader.item();
    if (before === undefined) reader.refuseUnknownItem();
    const contact = reader.contact(type);
    const item = before ?? (reader.hasKeyword() ? undefined : reader.item()) ?? reader.onlyItem(keyword);
    return { type, contact, item };
  }
  if (type === 'abandon' && !KEYWORDS.exactly(keyword.text)) throw new Unreadable(keyword, { code: 'inFull' });
  return { type };
}

class LineParser {
  readonly #reader: Reader;
  readonly #bearings: Bearings;
  readonly #errands: (Errand | 'turn')[] = [];
  #said: Said = {};
  #repeats = false;
  #firesAll = false;

  constructor(text: string, bearings: Bearings, language: Language) {
    this.#reader = new Reader(text, bearings, language);
    this.#bearings = bearings;
  }

  read(): Errand[] {
    for (let word = this.#next(); word; word = this.#next()) {
      const to = /^[a-z]{1,2}\d/.test(word.text) ? parseCell(word.text) : null;
      if (to && 'move' in this.#said) throw new Unreadable(word, { code: 'secondCell' });
      if (to) this.#set(word, { move: { type: 'course', to } });
      else this.#follow(word, this.#reader.meaningOf(word, KEYWORDS, 'word'));
    }
    return this.#errands.map((errand) => (errand === 'turn' ? this.#turn() : errand));
  }

  #next(): Word | undefined {
    this.#reader.skipFillers(true);
    return this.#reader.take();
  }

  #turn(): Errand {
    if (this.#repeats) return { type: 'repeat' };
    const order = orderFrom(this.#said, this.#bearings);
    if (!this.#firesAll || order.action?.type !== 'fire') return { type: 'order', order };
    const most = order.action.weapon === 'torpedo' ? order.power.turrets : this.#bearings.ship.limits.phasers;
    return { type: 'order', order: { ...order, action: { ...order.action, count: Math.max(1, most) } } };
  }

  #set(word: Word, part: Said): void {
    if (this.#repeats || Object.keys(part).some((key) => key in this.#said))
      throw new Unreadable(word, { code: 'twice' });
    if (!this.#errands.includes('turn')) this.#errands.push('turn');
    this.#said = { ...this.#said, ...part };
  }

  /** Repairs and upgrades add up to one purchase. */
  #buy(word: Word, add: (bought: Buy) => Buy): void {
    const { action } = this.#said;
    if (action?.type === 'buy') this.#said = { ...this.#said, action: add(action) };
    else this.#set(word, { action: add({ type: 'buy' }) });
  }

  #follow(word: Word, keyword: Keyword): void {
    const reader = this.#reader;
    switch (keyword) {
      case 'stay':
        return this.#set(word, { move: null });
      case 'orbit':
      case 'land':
      case 'dock':
        return this.#set(word, { move: { type: keyword, contact: reader.contact(keyword) } });
      case 'warp':
      case 'impulse':
        return this.#set(word, { drive: keyword, ...(reader.hasNumber() && { speed: reader.number() }) });
      case 'facing':
        return this.#set(word, { facing: reader.oneOf(FACING_WORDS, 'facing') });
      case 'shields':
      case 'speed':
      case 'turrets':
      case 'radar':
        return this.#set(word, { [keyword]: reader.number() });
      case 'cloak':
      case 'uncloak':
        return this.#set(word, { cloak: keyword === 'cloak' });
      case 'torpedo':
      case 'phaser': {
        const { count, ...fire } = readFire(reader, keyword);
        this.#firesAll = count === undefined;
        return this.#set(word, { action: { type: 'fire', ...fire, count: count ?? 1 } });
      }
      case 'repair': {
        const points = reader.number();
        return this.#buy(word, (bought) => ({ ...bought, repair: (bought.repair ?? 0) + points }));
      }
      case 'upgrade': {
        const item = reader.oneOf(EQUIPMENT_WORDS, 'equipment');
        const points = reader.hasNumber() ? reader.number() : 1;
        return this.#buy(word, ({ upgrade, ...bought }) => ({
          ...bought,
          upgrade: { ...upgrade, [item]: (upgrade?.[item] ?? 0) + points },
        }));
      }
      case 'repeat':
        if (this.#errands.includes('turn')) throw new Unreadable(word, { code: 'twice' });
        this.#repeats = true;
        return void this.#errands.push('turn');
      case 'scan':
      case 'ask':
      case 'hail':
      case 'distress':
        return void this.#errands.push(this.#signal(word, keyword));
      default:
        return this.#set(word, { action: readAction(reader, keyword, word, this.#bearings) });
    }
  }

  #signal(word: Word, type: 'scan' | 'ask' | 'hail' | 'distress'): Errand {
    const reader = this.#reader;
    if (type === 'scan') return { type, contact: reader.contact(), topic: reader.oneOf(TOPIC_WORDS, 'topic') };
    if (type === 'hail') return { type, contact: reader.contact('hail') };
    if (type === 'distress') {
      const text = reader.rest();
      return { type, ...(text && { text }) };
    }
    const contact = reader.contact();
    const text = reader.rest();
    if (!text) throw new Unreadable(word, { code: 'text' });
    return { type, contact, text };
  }
}

/** Reads either language's words; `language` is for the words that a fault suggests. Errands keep the line's order. */
export function readLine(text: string, bearings: Bearings, language: Language): ReadLine {
  const most = LONGEST.speech;
  if (text.length > most) return { fault: { code: 'tooLong', from: most, to: text.length, most } };
  try {
    return { errands: new LineParser(text, bearings, language).read() };
  } catch (error) {
    if (error instanceof Unreadable) return { fault: error.fault };
    throw error;
  }
}
