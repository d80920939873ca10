import { DOCTRINES, type Doctrine } from '../pilots/doctrine.ts';
import type { Style } from '../pilots/mind.ts';
import { isStranded } from '../pilots/mission.ts';
import { type Crewing, type Duty, nextDuty } from '../pilots/automation.ts';
import type { Command } from '../rules/model/commands.ts';
import { decide } from '../rules/decide.ts';
import type { GameEvent } from '../rules/model/news.ts';
import { newWorld, type Setup } from '../rules/model/setup.ts';
import { shipById } from '../rules/step.ts';
import type { World } from '../rules/model/world.ts';
import { type Act, actsIn } from './rivalry/acts.ts';
import { TurnTally } from './rivalry/turns.ts';

/** How each crew's ship is flown, by its id. With null, for one ship or for all, the crew gives no orders. */
export type Crews = ((ship: string) => Doctrine | Style | null) | null;

export type Volley = Readonly<{ round: number; by: string; at: string; cells: number }>;
/** A ship at the start, and after each of its turns. */
type Fix = Readonly<{ x: number; y: number; energy: number }>;

export type GameRecord = Readonly<{
  /** The ship that completed its mission. */
  winner: string | null;
  /** The winner, or else the ship that led when time ran out. */
  leader: string | null;
  rounds: number;
  /** When a crew first had another crew on its radar. */
  firstContact: number | null;
  /** Attacks; return fire is not counted. */
  volleys: readonly Volley[];
  /** Between crews. */
  acts: readonly Act[];
  turns: Readonly<{ played: number; empty: number }>;
  stranded: readonly string[];
  lost: readonly string[];
  tracks: Readonly<Record<string, readonly Fix[]>>;
}>;

const LEFT_TO_THE_COMPUTER = { calls: 'auto', radio: 'auto', boarding: 'auto', fleet: 'auto', playOn: false } as const;

function byMaster(world: World, type: 'start' | 'repeat'): Duty {
  const command: Command = { by: 'master', command: { type } };
  const decision = decide(world, command);
  if ('code' in decision) throw new Error(`The simulation cannot ${type} in round ${world.round}: ${decision.code}`);
  return { command, decision };
}

/** Every command of one game that has been left wholly to the computer. The seed sets the dice and the tempers. */
export function* playThrough(setup: Setup, seed: number, crews: Crews): Generator<Duty> {
  const ships = setup.ships.map((ship): typeof ship =>
    ship.control === 'master' ? ship : { ...ship, control: crews?.(ship.id) ? 'computer' : 'crew' },
  );
  const logs = new Map<string | null, GameEvent[]>();
  // People do not all fly flat out. Were every crew to, a plain race would go the same way in every game.
  const paced = ships.filter(({ control }) => control !== 'master').length > 1;
  const crewing: Crewing = {
    logOf: (ship) => logs.get(ship) ?? [],
    characterOf(ship) {
      const flown = (ship.control !== 'master' && crews?.(ship.id)) || DOCTRINES[ship.strength];
      return 'order' in flown
        ? { doctrine: flown.doctrine, style: flown, temper: seed }
        : { doctrine: flown, temper: seed, paced };
    },
  };
  let duty = byMaster(newWorld({ ...setup, ships, table: { ...setup.table, ...LEFT_TO_THE_COMPUTER } }, seed), 'start');
  for (;;) {
    yield duty;
    const { world, events } = duty.decision;
    if (world.status === 'over') return;
    for (const event of events) if (!logs.get(event.to)?.push(event)) logs.set(event.to, [event]);
    duty = nextDuty(world, true, crewing) ?? byMaster(world, 'repeat');
  }
}

export function playGame(setup: Setup, seed: number, crews: Crews): GameRecord {
  const rivals = setup.ships.filter(({ control }) => control !== 'master').map(({ id }) => id);
  const tracks = new Map(rivals.map((id): [string, Fix[]] => [id, []]));
  const volleys: Volley[] = [];
  const acts: Act[] = [];
  const turns = new TurnTally(rivals);
  const stranded = new Set<string>();
  const lost = new Set<string>();
  let firstContact: number | null = null;
  let end: World | undefined;
  for (const duty of playThrough(setup, seed, crews)) {
    const { decision } = duty;
    if (end) turns.add(end, duty);
    end = decision.world;
    acts.push(...actsIn(decision.events, end, rivals));
    for (const { to, about, round, news } of decision.events) {
      if (about && news.type === 'fired' && !news.returned && news.target) {
        volleys.push({ round, by: about.id, at: news.target.id, cells: news.factors.distance });
      }
      if (to === null || !tracks.has(to)) continue;
      if (news.type === 'shipLost') lost.add(to);
      const ship = news.type === 'sheet' && shipById(end, to);
      if (!ship) continue;
      const sees = (contact: Readonly<{ id: string }>): boolean =>
        tracks.has(ship.knowledge.met[Number(contact.id) - 1] ?? '');
      if (firstContact === null && news.contacts.some(sees)) firstContact = round;
      if (news.colour === 'red') continue;
      tracks.get(to)?.push({ ...ship.at, energy: ship.energy });
      if (isStranded({ ...ship, berth: ship.mooring?.berth ?? 'space' })) stranded.add(to);
    }
  }
  return {
    winner: end?.finishers[0] ?? null,
    leader: end?.ending?.winner ?? null,
    rounds: end?.round ?? 0,
    firstContact,
    volleys,
    acts,
    turns: { played: turns.played, empty: turns.empty },
    stranded: [...stranded],
    lost: [...lost],
    tracks: Object.fromEntries(tracks),
  };
}
