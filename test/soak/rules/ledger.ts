import assert from 'node:assert/strict';
import type { Decision } from '../../../src/rules/decide.ts';
import type { News } from '../../../src/rules/model/news.ts';
import { shipById, thingById } from '../../../src/rules/step.ts';
import type { World } from '../../../src/rules/model/world.ts';

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** What a line of a ship's log says that it has paid. */
export function costOf(news: News): number {
  if (news.type === 'moved') return news.upkeep;
  if (news.type === 'feePaid') return news.fee;
  if (news.type === 'fired' || news.type === 'struck' || news.type === 'bought') return news.cost;
  return news.type === 'encounter' && news.outcome === 'drain' ? news.amount : 0;
}

function incomeOf(news: News): number {
  if (news.type === 'rescued') return 150;
  if (news.type === 'quirk' && news.quirk === 'creature') return -news.amount;
  return news.type === 'refuelled' || (news.type === 'encounter' && news.outcome === 'charge') ? news.amount : 0;
}

/** Energy that only changes hands. */
function transferOf(news: News): number {
  if (news.type === 'received' || news.type === 'salvaged') return news.amount;
  if (news.type === 'gave') return -news.amount;
  if (!('outcome' in news) || news.outcome !== 'energy') return 0;
  return news.type === 'partyBack' ? news.amount : -news.amount;
}

const held = ({ ships, bodies }: World) =>
  sum([...ships, ...bodies].map((thing) => ('energy' in thing ? thing.energy : 0)));

/** Each tank moves by just what its crew is told, and all the energy in space by the stated sources and costs. */
export function checkLedger(before: World, { world, events }: Decision): void {
  let expected = held(before);
  for (const ship of before.ships) {
    const told = events.filter(({ to }) => to === ship.id).map(({ news }) => news);
    const net = sum(told.map(incomeOf)) - sum(told.map(costOf));
    const tank = ship.energy + net + sum(told.map(transferOf));
    const lost = told.find((news) => news.type === 'shipLost');
    assert.equal(shipById(world, ship.id)?.energy ?? 0, lost ? 0 : tank, `the tank of ${ship.id}`);
    expected += net - (lost?.abandoned ? tank : 0);
  }
  for (const body of before.bodies) {
    const opened = body.kind === 'unknown' && thingById(world, body.id)?.kind === 'wreck';
    if (opened && body.quirk?.type === 'derelict') expected += body.quirk.energy;
  }
  // The Master may rule that a party finds energy on a planet or an object, which have no tank.
  for (const { to, news } of events) {
    if (to !== null || news.type !== 'partyBack') continue;
    if (!('energy' in (thingById(before, news.target.id) ?? {}))) expected += transferOf(news);
  }
  assert.equal(held(world), expected, 'all the energy in space');
}
