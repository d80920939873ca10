import type { Contact } from '../../rules/model/contacts.ts';
import { withLiveries } from '../../rules/model/livery.ts';
import type { GameEvent, News } from '../../rules/model/news.ts';
import { progressOf } from '../../rules/missions/goals.ts';
import { cloudOf } from '../../rules/signals/knowledge.ts';
import { isShip } from '../../rules/step.ts';
import { epilogueOf } from '../../rules/story/epilogue.ts';
import type { Knowledge, Ship, Thing, World } from '../../rules/model/world.ts';
import { memoize } from '../../rules/model/memoize.ts';
import { brinkOf, questsAfter } from './quests.ts';
import { Timelines } from './timeline.ts';
import type { Belief, Chronicle, Crew, Frame, DebriefLine, Truth } from './types.ts';

/** What makes a frame: the events since the one before, and the world that they left. */
export type Stretch = Readonly<{ world: World; events: readonly GameEvent[] }>;

/** The running of the table is no part of the story, and the charts show what the sheets said. */
const UNTOLD: ReadonlySet<News['type']> = new Set([
  'sheet',
  'called',
  'paused',
  'resumed',
  'undone',
  'revealed',
  'timeAdded',
  'joined',
  'seatChanged',
  'seatRevoked',
  'codeChanged',
  'paper',
  'twist',
]);

export function isTold({ news }: GameEvent): boolean {
  return !UNTOLD.has(news.type);
}

export function isTurn({ to, news }: GameEvent): boolean {
  return to === null && (news.type === 'moved' || news.type === 'skipped');
}

/** The same news, told to one audience after another, makes one line. */
function linesOf({ world, events }: Stretch): DebriefLine[] {
  const fleet = new Set(world.ships.flatMap(({ id, control }) => (control === 'master' ? [id] : [])));
  const lines: DebriefLine[] = [];
  for (const { to, about, round, news } of events.filter(isTold)) {
    if (to !== null && fleet.has(to)) continue;
    const last = lines.at(-1);
    const unheard = last && !last.master && (to === null || !last.crews.includes(to));
    const same = unheard && JSON.stringify(last.news) === JSON.stringify(news);
    const { crews = [] } = (same ? lines.pop() : null) ?? {};
    lines.push({
      news,
      master: to === null,
      about,
      crews: to === null ? crews : [...crews, to],
      ...(news.type === 'beat' && { round }),
    });
  }
  return lines;
}

function truthOf(thing: Thing): Truth {
  const { kind, name, at } = thing;
  const cloud = cloudOf(thing);
  if (thing.kind === 'unknown') {
    const { quirk, nature } = thing;
    return {
      kind,
      name,
      at,
      ...(cloud !== null && { cloud }),
      ...(quirk && { quirk: quirk.type }),
      ...(nature && { nature }),
    };
  }
  if (!isShip(thing)) return { kind, name, at };
  const { facing, hull, energy, power, cloaked, mooring } = thing;
  const hidden = { ...(cloaked && { cloaked }), ...(mooring?.berth === 'docked' && { docked: true as const }) };
  return { kind, name, at, facing, gauges: { hull, energy, radar: power.radar, ...hidden } };
}

/** Worlds share what has not changed, so most things and contacts are met again as the same objects. */
const knownTruthOf = memoize(truthOf);
const beliefOffSheet = memoize((contact: Contact) => beliefOf(contact, contact.round));

function truthsIn({ ships, bodies }: World): (readonly [string, Truth])[] {
  const present = [...ships.filter(({ withdrawn }) => !withdrawn), ...bodies];
  return present.map((thing) => [thing.id, knownTruthOf(thing)]);
}

function beliefOf({ id, kind, name, at, facing, cloud }: Contact, seen: Belief['seen']): Belief {
  return { kind, name, at, ...(facing && { facing }), ...(cloud !== undefined && { cloud }), contact: id, seen };
}

function beliefsOf({ knowledge: { contacts, met, sheet } }: Ship): (readonly [string, Belief])[] {
  const onSheet = new Set(sheet.contacts);
  return contacts.map((contact) => [
    met[Number(contact.id) - 1] ?? contact.id,
    onSheet.has(contact.id) ? beliefOf(contact, 'onSheet') : beliefOffSheet(contact),
  ]);
}

type Following = Omit<Crew, 'chart' | 'brink' | 'livery'> &
  Readonly<{ chart: Timelines<Belief>; knowledge: Knowledge }>;

function leadingAfter(leading: Crew['leading'], { leaders }: World, id: string, frame: number): Crew['leading'] {
  const leader = leaders.find(({ ship }) => ship === id);
  const now = leader ? { carrying: leader.carrying, turnsLeft: leader.turnsLeft } : null;
  return JSON.stringify(now) === JSON.stringify(leading.at(-1)?.[1] ?? null) ? leading : [...leading, [frame, now]];
}

function follow(before: Following | undefined, world: World, ship: Ship, frame: number): Following {
  const { id, name, number, limits, mission, knowledge } = ship;
  const { chart = new Timelines<Belief>(), full = limits, progress = [], quests = [] } = before ?? {};
  // Most turns tell only one crew anything.
  if (knowledge !== before?.knowledge) chart.note(frame, beliefsOf(ship));
  const [last, now] = [progress.at(-1)?.[1], progressOf(mission?.goal)];
  return {
    id,
    name,
    number,
    full: { hull: Math.max(full.hull, limits.hull), energy: Math.max(full.energy, limits.energy) },
    chart,
    knowledge,
    progress: last?.done === now.done && last.of === now.of ? progress : [...progress, [frame, now]],
    leading: leadingAfter(before?.leading ?? [], world, id, frame),
    quests: questsAfter(quests, world, ship, frame),
  };
}

/** Takes a game's stretches in turn, the opening first. It keeps only what changes, so a long game stays small. */
export class Chronicler {
  readonly #frames: Frame[] = [];
  readonly #things = new Timelines<Truth>();
  readonly #crews = new Map<string, Following>();

  add(stretch: Stretch): void {
    const { world, events } = stretch;
    const frame = this.#frames.length;
    const turn = events.find(isTurn);
    const round = frame === 0 ? 0 : (turn?.round ?? world.round);
    this.#frames.push({ round, ship: turn?.about?.id ?? null, lines: linesOf(stretch) });
    this.#things.note(frame, truthsIn(world));
    for (const ship of world.ships) {
      if (ship.control !== 'master') this.#crews.set(ship.id, follow(this.#crews.get(ship.id), world, ship, frame));
    }
  }

  chronicle(world: World): Chronicle {
    const { title, map, ending } = world;
    const liveries = withLiveries(world.ships.filter(({ control }) => control !== 'master'));
    const crews = [...this.#crews.values()].flatMap(({ knowledge: _, ...following }) =>
      liveries
        .filter(({ crew }) => crew.id === following.id)
        .map(({ crew, ...livery }) => ({
          ...following,
          name: crew.name,
          livery,
          chart: following.chart.list(),
          brink: brinkOf(world, crew),
        })),
    );
    return {
      title,
      map,
      ending,
      epilogue: epilogueOf(world),
      frames: this.#frames,
      things: this.#things.list(),
      crews,
    };
  }
}
