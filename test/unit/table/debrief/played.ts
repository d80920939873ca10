import { onTestFinished } from 'vitest';
import type { Order } from '../../../../src/rules/orders/order.ts';
import { debriefOf, debriefSource } from '../../../../src/table/history/debrief.ts';
import type { Asked } from '../../../support/server/client.ts';
import { Sitting } from '../../../support/table/sitting.ts';

/** An order for the ship on turn, a command of the Master's, or anything else. */
export type Step = Order | Asked | ((game: Sitting) => unknown);

export function seated(scenario: string) {
  const game = new Sitting(scenario);
  onTestFinished(() => game.close());
  return game;
}

/** The debrief of a game at the real table, after these steps. */
export function debriefAfter(game: Sitting, ...steps: Step[]) {
  for (const step of steps) {
    if (typeof step === 'function') step(game);
    else if ('type' in step) game.give('master', step);
    else game.play(step);
  }
  return debriefOf(debriefSource(game.table.journal));
}

export function played(scenario: string, ...steps: Step[]) {
  return debriefAfter(seated(scenario), { type: 'start' }, ...steps);
}

export const CALL: Asked = { type: 'openChannel', ship: 'corvo', from: 'aurora' };

/** On the ship's only open channel. */
export function says(ship: string, text: string): Step {
  return (game) => game.give(ship, { type: 'say', channel: game.view(ship).channels[0].id, text });
}

export function edit(thing: string, changes: Extract<Asked, { type: 'edit' }>['changes']): Asked {
  return { type: 'edit', thing, changes };
}
