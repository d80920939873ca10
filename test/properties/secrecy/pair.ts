import { vi } from 'vitest';
import { sameCell } from '../../../src/rules/space.ts';
import { LANGUAGES } from '../../../src/rules/text.ts';
import { cell } from '../../rules/scene.ts';
import { Luck } from '../luck.ts';
import type { Act } from './open.ts';
import type { Outlets } from './outlets.ts';
import { script } from './script.ts';
import { Side } from './side.ts';
import { haunt, playUnseenFleet, stir, type Sweep } from './unseen.ts';
import { isFar, RIDDLE_AT } from './worlds.ts';

/** How often each kind of news, command and refusal came our crew's way (`news go`), or only others' (`unseen go`). */
export type Tally = Map<string, number>;
export type Leak = { outlet: string; after: string[]; first: string; twin: string };

/** Does one step on one side, and returns all that our crew then gets, by outlet and language. */
function perform(side: Side, act: Act, outlets: Outlets) {
  const { table } = side;
  const { logbook } = table.journal;
  const ship = side.id('us');
  const [{ revision }, lines, bodies] = [logbook, logbook.of(ship).length, side.world.bodies];
  const radarBefore = side.ship('us')!.power.radar;
  const replies = act.on(side) ?? [];
  playUnseenFleet(side);
  const made = side.world.bodies.filter((body) => !isFar(body) && !bodies.some(({ id }) => id === body.id));
  stir(side);

  const read = logbook.revision === revision ? lines : 0;
  const sent = Object.entries(outlets).flatMap(([name, outlet]) =>
    LANGUAGES.map(
      (language) => [name, JSON.stringify(outlet({ table, ship, language, read, replies }) ?? null)] as const,
    ),
  );
  const news = logbook
    .of(ship)
    .slice(lines)
    .map(({ event }) => event.news);
  const ordered = news.flatMap((told) => (told.type === 'moved' ? [told.power.radar] : []));
  const sweep: Sweep = {
    from: news.flatMap((told) => (told.type === 'sheet' ? [told.at] : [])),
    radar: Math.max(radarBefore, side.ship('us')!.power.radar, ...ordered),
  };
  return { act, replies, sent, news, sweep, made: logbook.revision === revision ? made.map(({ id }) => id) : [] };
}

function freshClock(): void {
  vi.useRealTimers();
  vi.useFakeTimers({ now: 0 });
}

/** Plays one script in two worlds that differ in all that our crew cannot know, and returns the first difference sent. */
export function leakIn(seed: number, outlets: Outlets, length: number, tally: Tally = new Map()): Leak | null {
  const luck = new Luck(seed);
  const count = (key: string) => tally.set(key, (tally.get(key) ?? 0) + 1);
  const sharedSeed = luck.int(0, 1e9);

  freshClock();
  const first = new Side(sharedSeed, luck.int(0, 1e9), false);
  const steps: ReturnType<typeof perform>[] = [];
  for (const act of script(luck, first)) {
    const step = act && perform(first, act, outlets);
    // A ship that drifts onto the sealed object rightly learns its name.
    if (sameCell(first.ship('us')!.at, cell(RIDDLE_AT))) break;
    if (step && steps.push(step) === length) break;
  }

  freshClock();
  const twin = new Side(sharedSeed, luck.int(0, 1e9), true);
  for (const [index, { act, replies, sent, news, sweep, made }] of steps.entries()) {
    haunt(twin, sweep);
    const echo = perform(twin, act, outlets);
    for (const [place, id] of made.entries()) twin.made.set(id, echo.made[place] ?? id);
    for (const [place, [outlet, bytes]] of sent.entries()) {
      const other = echo.sent[place]?.[1] ?? '';
      if (bytes === other) continue;
      return {
        outlet,
        after: steps
          .slice(0, index + 1)
          .slice(-8)
          .map((step) => step.act.name),
        first: bytes,
        twin: other,
      };
    }
    for (const { type } of news) count(`news ${type}`);
    for (const reply of replies) {
      if ('answer' in reply) count(`command ${act.name}`);
      else if (typeof reply.refused === 'object') count(`refusal ${reply.refused.code}`);
    }
  }
  for (const { event } of first.table.journal.logbook.of('far1')) count(`unseen ${event.news.type}`);
  return null;
}
