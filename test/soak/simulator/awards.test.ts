import { expect, test } from 'vitest';
import type { News } from '../../../src/rules/model/news.ts';
import { distance } from '../../../src/rules/model/space.ts';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import { isTurn } from '../../../src/views/debrief/chronicle.ts';
import { isShip, shipById } from '../../../src/rules/step.ts';
import type { AwardType } from '../../../src/views/debrief/types.ts';
import { simulated } from '../../unit/table/debrief/simulated.ts';

type Played = ReturnType<typeof simulated>['record'];

const SEEDS = Number(process.env.PLANCIA_RUNS ?? 2);
const GAMES = ['the-beacon', 'the-moth', 'the-esperia', 'the-convoy', 'the-guest', 'the-regatta'].flatMap((name) =>
  Array.from({ length: SEEDS }, (_, n) => [name, 101 + n] as const),
);

/** The awards are made from the Master's log. These are counted from the crew's own, and from the worlds. */
function figuresOf(record: Played, id: string): Record<AwardType, number> {
  const events = record.flatMap((step) => step.events);
  const log = events.filter(({ to }) => to === id).map(({ news }) => news);
  const sum = <Type extends News['type']>(type: Type, worth: (news: News & { type: Type }) => unknown = () => 1) =>
    log.reduce((total, news) => total + (news.type === type ? Number(worth(news as News & { type: Type })) : 0), 0);
  const turns = record
    .filter((step) =>
      step.events.some(({ to, news }) => to === id && (news.type === 'moved' || news.type === 'skipped')),
    )
    .map(({ world }) => world);
  const isVessel = ({ kind }: { kind: string }) => kind === 'ship' || kind === 'pod';
  const placesIn = ({ world }: Played[number]) => {
    const { contacts, met } = shipById(world, id)!.knowledge;
    return contacts.filter((one) => !isVessel(one)).map((one) => met[Number(one.id) - 1]);
  };
  const charted = record.filter((step) => step.events.some(isTurn) || step.world.ending).flatMap(placesIn);
  const blows = events.flatMap(({ about, news, round }, n) => {
    const isRaid = news.type === 'partyBack' && isVessel(news.target) && news.amount + news.cargo.length > 0;
    const isBlow = isRaid || (news.type === 'fired' && !news.returned);
    return about && isBlow ? [{ n, round, by: about.id, at: news.target!.id }] : [];
  });
  const wards = record
    .flatMap(({ world }) => objectivesOf(shipById(world, id)!.mission?.goal))
    .flatMap((goal) => (goal.type === 'escort' || goal.type === 'protect' ? [goal.target] : []));
  const afterDeals = events.flatMap(({ about, news, round }, n) => {
    const pair = about && news.type === 'dealt' ? [about.id, news.peer.id] : [];
    const next = blows.find((blow) => blow.n > n && pair.includes(blow.by) && pair.includes(blow.at));
    return next && next.round - round <= 5 ? [next] : [];
  });
  const treacheries = [...blows.filter(({ at }) => wards.includes(at)), ...afterDeals];
  const kills = record.slice(1).flatMap((step, n) =>
    record[n].world.ships.filter((ship) => {
      const now = shipById(step.world, ship.id);
      const heard = step.events.filter(({ to }) => to === ship.id).map(({ news }) => news);
      const isHit = step.events.some(
        ({ about, news }) =>
          about?.id === id && news.type === 'fired' && news.target?.id === ship.id && news.damage > 0,
      );
      return isHit && heard.some(({ type }) => type === 'shipLost') && (!now || (isShip(now) && now.kind === 'pod'));
    }),
  );
  return {
    tricksters:
      events.filter(({ about, news }) => about?.id === id && 'untrue' in news).length +
      sum('promise', ({ ours, state }) => ours && state === 'broken'),
    pirates: sum('partyBack', ({ target, cargo }) => isVessel(target) && cargo.length > 0),
    hunters: kills.length,
    frontRunners: turns.filter(({ leaders }) => leaders.some(({ ship }) => ship === id)).length,
    ghosts: turns.filter((world) => shipById(world, id)!.cloaked).length,
    gunners: sum('fired', ({ damage }) => damage),
    traders: sum('dealt'),
    benefactors: sum('gave', ({ amount }) => amount),
    ironsides: sum('shipLost') > 0 ? 0 : sum('struck', ({ damage }) => damage),
    phoenixes: sum('rescued'),
    doves: Number(blows.every(({ by }) => by !== id)),
    traitors: new Set(treacheries.filter(({ by }) => by === id).map(({ at }) => at)).size,
    talkers: sum('said', ({ ours }) => ours),
    explorers: new Set([...placesIn(record[0]), ...charted]).size - placesIn(record[0]).length,
    scientists: sum('scanned'),
    prospectors: sum('refuelled', ({ amount }) => amount) + sum('salvaged', ({ amount }) => amount),
    voyagers: sum('moved', ({ from, to }) => distance(from, to)),
    sentries: turns.length,
  };
}

test.each(GAMES)(
  'in %s with seed %i, each crew has one award that its own record bears out',
  (name, seed) => {
    const { record, debrief } = simulated(name, seed);
    const crews = debrief.crews.map(({ id }) => id);
    const figures = new Map(crews.map((id) => [id, figuresOf(record, id)]));
    expect(debrief.awards.map(({ ship }) => ship)).toEqual(crews);
    for (const { type, ship, count, rank } of debrief.awards) {
      const next = Math.max(...crews.filter((other) => other !== ship).map((other) => figures.get(other)![type]));
      const earned = next >= count ? null : next > 0 ? 'most' : 'only';
      expect({ type, count, rank }).toEqual({ type, count: figures.get(ship)![type], rank: earned });
    }
    const frames = debrief.highlights.map(({ frame }) => frame);
    expect(frames).toEqual(frames.toSorted((a, b) => a - b));
    expect(debrief.highlights.filter(({ type }) => type !== 'beat').length).toBeLessThanOrEqual(14);
  },
  60_000,
);
