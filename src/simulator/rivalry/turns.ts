import type { Duty } from '../../pilots/automation.ts';
import type { World } from '../../rules/model/world.ts';
import { idBehind } from '../../rules/signals/knowledge.ts';
import { shipById } from '../../rules/step.ts';

/** Counts the crews' turns, and those with no rival on either sheet, nothing new for the chart and no action. */
export class TurnTally {
  played = 0;
  empty = 0;
  #eventful = false;
  readonly #crews: readonly string[];

  constructor(crews: readonly string[]) {
    this.#crews = crews;
  }

  /** `before` is the world to which the command was given. */
  add(before: World, { command: { command }, decision: { world, events, turn } }: Duty): void {
    const ship = before.turn && this.#crews.includes(before.turn.ship) && shipById(before, before.turn.ship);
    if (!ship) return;
    const now = shipById(world, ship.id) ?? ship;
    const isNews = ({ id }: Readonly<{ id: string }>): boolean =>
      this.#crews.includes(idBehind(now, id) ?? '') || !ship.knowledge.contacts.some((known) => known.id === id);
    this.#eventful ||=
      (command.type === 'order' && command.order.action !== undefined) ||
      events.some(({ to, news }) => to === ship.id && news.type === 'sheet' && news.contacts.some(isNews));
    if (turn.ended !== ship.id) return;
    this.played += 1;
    if (!this.#eventful) this.empty += 1;
    this.#eventful = false;
  }
}
