import { vi } from 'vitest';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import { LANGUAGES } from '../../../src/rules/model/text.ts';
import { Luck } from '../../support/random/luck.ts';
import type { Act } from './open.ts';
import { dueAt, type Outlets } from './outlets.ts';
import { FAR_CREWS, isFar } from './places.ts';
import { script } from './script.ts';
import { Side } from './side.ts';
import { Tally } from './tally.ts';
import { haunt, playUnseenFleet, stir, type Sweep } from './unseen.ts';

export type Leak = { outlet: string; after: string[]; first: string; twin: string };

/** Whether chance has rightly let a secret out since the Master's log had this many lines, which ends the pair. */
function isUnsealed(side: Side, since: number): boolean {
  // A game that runs out of rounds ranks the crews by their secret missions.
  if (side.world.ending && !side.world.finishers.includes(side.id('us'))) return true;
  const lines = side.table.journal.logbook.of(null).slice(since);
  return lines.some(({ event: { news, about } }) => {
    if (news.type === 'touched' || news.type === 'quirk') return news.target.id === side.id('riddle');
    // A lurker that cannot pay is put out of the station, with its cloak off.
    if (news.type === 'putOut')
      return ['lurker', 'spy'].some((key) => side.id(key) === about?.id && !side.ship(key)?.cloaked);
    return news.type === 'distressRelayed' && FAR_CREWS.some((key) => side.id(key) === about?.id);
  });
}

/** Does one step on one side, and returns all that our crew then gets, by outlet. Null if a secret is rightly out. */
function perform(side: Side, act: Act, outlets: ReturnType<typeof dueAt>) {
  const { table, language, sockets } = side;
  const { logbook } = table.journal;
  const ship = side.id('us');
  const [undone, lines, bodies] = [logbook.undoneOf(null).length, logbook.of(ship).length, side.world.bodies];
  const mastersLines = logbook.of(null).length;
  const radarBefore = side.ship('us')!.power.radar;
  const replies = act.on(side) ?? [];
  playUnseenFleet(side);
  const made = side.world.bodies.filter((body) => !isFar(body) && !bodies.some(({ id }) => id === body.id));
  stir(side);
  if (isUnsealed(side, mastersLines)) return null;

  const wentBack = logbook.undoneOf(null).length > undone;
  const moment = { table, language, sockets, ship, replies, read: wentBack ? 0 : lines };
  const sent = outlets.map(([name, outlet]) => [name, JSON.stringify(outlet(moment))] as const);
  const pushes = Object.values(sockets).flatMap(({ pushed }) => pushed.splice(0)).length;
  const news = logbook
    .of(ship)
    .slice(lines)
    .map(({ event }) => event.news);
  const ordered = news.flatMap((told) => (told.type === 'moved' ? [told.power.radar] : []));
  const sweep: Sweep = {
    from: news.flatMap((told) => (told.type === 'sheet' ? [told.at] : [])),
    radar: Math.max(radarBefore, side.ship('us')!.power.radar, ...ordered),
  };
  const goals = objectivesOf(side.ship('us')!.mission?.goal);
  const fresh = wentBack ? [] : made.map(({ id }) => id);
  return { act, replies, sent, pushes, news, sweep, goals, made: fresh };
}

type Step = NonNullable<ReturnType<typeof perform>>;

function count(tally: Tally, { act, replies, sent, pushes, news, goals }: Step, before: Step | undefined): void {
  tally.add('played steps');
  tally.add('played pushes', pushes);
  for (const [outlet] of sent) tally.add(`outlet ${outlet}`);
  for (const told of news) {
    tally.add(`news ${told.type}`);
    if (told.type === 'quirk') tally.add(`quirk ${told.quirk}`);
  }
  for (const reply of replies) {
    if ('answer' in reply) tally.add(`command ${act.name}`);
    else if (typeof reply.refused === 'object') tally.add(`refusal ${reply.refused.code}`);
  }
  for (const [number, { type, done }] of goals.entries()) {
    if (done && act.name !== 'win' && before?.goals[number]?.done === false) tally.add(`goal ${type}`);
  }
}

function countBehindTheScenes(tally: Tally, { table, world, obeyed }: Side): void {
  for (const type of obeyed) tally.add(`Master’s command ${type}`);
  for (const { event } of table.journal.logbook.of('far1')) tally.add(`unseen ${event.news.type}`);
  for (const { when, effects } of world.twists.filter(({ firedBy }) => firedBy.length > 0)) {
    tally.add(`cue ${when.type}`);
    for (const { type } of effects) tally.add(`effect ${type}`);
  }
}

function freshClock(): void {
  vi.useRealTimers();
  vi.useFakeTimers({ now: 0, toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
}

/** Plays one script in two worlds that differ in all that our crew cannot know, and returns the first difference sent. */
export function leakIn(seed: number, outlets: Outlets, length: number, tally = new Tally()): Leak | null {
  const luck = new Luck(seed);
  const shared = { seed: luck.int(0, 1e9), language: luck.pick(LANGUAGES) };

  freshClock();
  const first = new Side(shared, luck.int(0, 1e9), false);
  const steps: Step[] = [];
  for (const act of script(luck, first)) {
    if (!act) continue;
    const step = perform(first, act, dueAt(outlets, steps.length + 1));
    if (!step || steps.push(step) === length) break;
  }

  freshClock();
  const twin = new Side(shared, luck.int(0, 1e9), true);
  let compared = 0;
  for (const step of steps) {
    haunt(twin, step.sweep);
    const echo = perform(twin, step.act, dueAt(outlets, compared + 1));
    if (!echo) break;
    for (const [place, id] of step.made.entries()) twin.made.set(id, echo.made[place] ?? id);
    for (const [place, [outlet, bytes]] of step.sent.entries()) {
      const other = echo.sent[place][1];
      if (bytes === other) continue;
      const after = steps.slice(0, compared + 1).map(({ act }) => act.name);
      return { outlet, after: after.slice(-8), first: bytes, twin: other };
    }
    count(tally, step, steps[compared++ - 1]);
  }
  tally.add('played pairs');
  tally.add(compared === length ? `length ${length} steps:` : 'length cut short:');
  countBehindTheScenes(tally, first);
  return null;
}
