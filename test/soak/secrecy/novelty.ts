import type { ShipCommand } from '../../../src/rules/model/commands.ts';
import { decide } from '../../../src/rules/decide.ts';
import type { Order } from '../../../src/rules/orders/order.ts';
import { quoteOrder } from '../../../src/rules/orders/quote.ts';
import { situationOf } from '../../../src/rules/orders/situation.ts';
import type { Ship, World } from '../../../src/rules/model/world.ts';
import { anyOrder, crewMove, soundOrder } from '../../support/random/crew-moves.ts';
import type { Luck } from '../../support/random/luck.ts';
import { type Act, byShip } from './open.ts';
import type { Side } from './side.ts';
import { NEAR } from './places.ts';

// Plain chance seldom meets the rarer news and refusals, so the script looks ahead for them.

/** Of a few legal orders, the one that brings our crew most news of a kind that it has not yet had. */
export function freshOrder(luck: Luck, { world, table }: Side, ship: Ship, turn: string): Act | null {
  const heard = new Set(table.journal.logbook.of('us').map(({ event }) => event.news.type));
  const situation = situationOf(world, ship);
  const options = Array.from({ length: 5 }, () => {
    const command = { type: 'order', turn, order: soundOrder(luck, situation, NEAR) } as const;
    const result = decide(world, { by: 'ship', ship: ship.id, command });
    const events = 'code' in result ? [] : result.events;
    return { command, novelty: events.filter(({ to, news }) => to === 'us' && !heard.has(news.type)).length };
  });
  for (const { command } of options.toSorted((a, b) => b.novelty - a.novelty)) {
    const act = byShip(world, ship, command);
    if (act) return act;
  }
  return null;
}

/** Our crew tries, all at once, one command for each refusal that it can find. */
export function probe(luck: Luck, world: World, us: Ship): Act {
  const situation = situationOf(world, us);
  const turn = world.turn?.ship === us.id ? world.turn.id : null;
  const orders = new Map<string, Order>();
  for (let tries = turn ? 40 : 0; tries > 0; tries--) {
    const order = anyOrder(luck, situation, NEAR);
    orders.set(quoteOrder(situation, order).refusal?.code ?? 'legal', order);
  }
  const commands: ShipCommand[] = [
    ...[...orders.values()].map((order) => ({ type: 'order', turn: turn ?? '', order }) as const),
    { type: 'order', turn: `${luck.int(1, 6)}.${luck.int(0, 3)}`, order: { power: us.power } },
    ...Array.from({ length: 3 }, () => crewMove(luck, world, us, NEAR)),
  ];
  const refused = commands.filter((command) => 'code' in decide(world, { by: 'ship', ship: us.id, command }));
  return { name: 'probe', on: (side) => refused.map((command) => side.crew(side.ship('us')!, command)) };
}
