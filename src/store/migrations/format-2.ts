// From format 1, which Plancia 0.1.0 wrote. Lists in its patches were replaced whole whenever their length changed.
import { withStoredPatch } from '../history/patches.ts';
import type { Migration } from './migration.ts';

type Ship = Readonly<{
  id: string;
  hull: number;
  energy: number;
  carried: number;
  uncarried: readonly object[];
  issued: object;
}>;
type Standing = Readonly<{ ship: string; done: number; of: number }>;
type World = Readonly<{
  table: object;
  status: string;
  revealed: boolean;
  tuning: Readonly<{ pod: object }>;
  ships: readonly Pick<Ship, 'id' | 'hull' | 'energy'>[];
  channels: readonly object[];
  finishers: readonly string[];
  ending: Readonly<{ winner: string | null; standings: readonly Standing[] }> | null;
}>;

/** Format 1 kept only a count of the news that had been carried to a paper crew. */
function numberingNews({ carried, uncarried, issued, ...ship }: Ship): object {
  return {
    ...ship,
    hearsay: [],
    uncarried: uncarried.map((news, place) => ({ n: carried + place + 1, news })),
    issued: { ...issued, news: carried + uncarried.length },
    scuttled: false,
  };
}

/** The figures by which format 1 broke a tie, without recording them. */
function tieBreakOf(standing: Standing, world: World): Readonly<{ hull?: number; energy?: number }> {
  const shipOf = ({ ship }: Standing): World['ships'][number] | undefined => world.ships.find(({ id }) => id === ship);
  const isLevel = (other: Standing): boolean =>
    other !== standing && other.done * standing.of === standing.done * other.of && other.done < other.of;
  const level = world.ending?.standings.filter(isLevel) ?? [];
  const ship = shipOf(standing);
  if (!ship || level.length === 0) return {};
  const { hull, energy } = ship;
  return level.some((other) => shipOf(other)?.hull === hull) ? { hull, energy } : { hull };
}

function leadIn(world: World): string | null {
  const first = world.ending?.standings.find(({ ship }) => ship === world.ending?.winner);
  if (!first || world.finishers.includes(first.ship)) return null;
  const { hull, energy } = tieBreakOf(first, world);
  if (energy !== undefined) return 'energy';
  return hull === undefined ? 'objectives' : 'hull';
}

/** A result stays as it was declared. A game that was revealed while it was still in play is closed again. */
function explainingTheEnd(world: World): Readonly<Record<'ending' | 'revealed', unknown>> {
  const { ending, revealed, status } = world;
  const standings = ending?.standings.map((standing) => ({ ...standing, ...tieBreakOf(standing, world) }));
  return {
    ending: ending && { ...ending, standings, lead: leadIn(world) },
    revealed: revealed && status === 'over',
  };
}

/** The settings that format 1 lacked, as its games were played. */
const TABLE = { pace: 'classic', seals: true, ownInstruments: false, advice: true, bargains: true, hangUp: true };

/** Format 1 had talk, and no bargains. */
function withNoBargains({ channels }: World): object {
  return {
    channels: channels.map((channel) => ({ ...channel, offer: null, offers: 0 })),
    deals: [],
  };
}

/** The numbers that format 1 had in its code, and a radio that announces nothing. */
function keepingItsNumbers({ tuning }: World): object {
  const pod = { ...tuning.pod, tank: { lost: 50, scuttled: 50 } };
  return {
    tuning: { ...tuning, pod, debris: { chance: 0, hits: 3 }, repelled: 35, breach: 0 },
    broadcast: { sector: 3, bulletin: false, leaders: true, lines: [] },
    leaders: [],
  };
}

function upgradedWorld(world: World): object {
  return {
    ...world,
    ...withNoBargains(world),
    ...explainingTheEnd(world),
    ...keepingItsNumbers(world),
    table: { ...world.table, ...TABLE },
  };
}

function explainingTheWin(news: Readonly<{ type: string }>, world: World): object {
  const lead = news.type === 'over' && leadIn(world);
  return lead ? { ...news, lead } : news;
}

/** Format 1 had no sealed orders, and one clock for all. */
const SHIP = { seal: null, turnSeconds: null, reserve: 3 };

function upgradedShip(ship: Ship): object {
  // Format 1 kept the builders' skill alone, which an author's own race or the Master may have set.
  return { ...numberingNews(ship), ...SHIP, race: null };
}

function upgradedScratch(scratch: Readonly<{ clock: object }>): object {
  return { ...scratch, clock: { ...scratch.clock, earlyMs: 0, playMs: 0, waits: [] } };
}

export const toFormat2: Migration = {
  withPatch: withStoredPatch,
  withNews: (ship: Ship, change) => ({ ...ship, uncarried: ship.uncarried.map(change) }),
  steps: { news: explainingTheWin, ship: upgradedShip, scratch: upgradedScratch, world: upgradedWorld },
};
