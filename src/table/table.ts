import { isDeepStrictEqual } from 'node:util';
import type { Log } from '../pilots/memory.ts';
import { nextDuty } from '../pilots/automation.ts';
import type { WireCommand } from '../protocol/commands.ts';
import type { Command } from '../rules/model/commands.ts';
import type { Post } from '../rules/model/crew.ts';
import { type SentEdit, unusedParts } from '../rules/orders/draft.ts';
import { situationOf } from '../rules/orders/situation.ts';
import { workOnDraft } from '../rules/orders/proposals.ts';
import { shipById } from '../rules/step.ts';
import { clockIsHeld, isFlownByPeople } from '../rules/turns/turns.ts';
import type { World } from '../rules/model/world.ts';
import type { SavedGame } from '../store/folder.ts';
import type { ClockState, Entry, Seat } from '../store/format.ts';
import type { Occasion } from '../views/occasion.ts';
import { afterChange, afterTime, clockView, restoredClock, waitMs } from './clock.ts';
import { byTheRules, outcomeOfCommand } from './commands.ts';
import { draftOf, type Drafts, draftsAfter, isLateEdit, rolesHeld } from './drafts.ts';
import { audienceOf, type Identity, type Seated, seatKey } from './seats/identity.ts';
import { holdsUpPractice } from './seats/attendance.ts';
import { deadSeats } from './seats/dead-seats.ts';
import { type Change, Journal, passesTurn } from './history/journal.ts';
import { endingInvitation, withNewHostsToken } from './seats/masterless.ts';
import { pilotLog } from './history/pilot-log.ts';
import { Presence } from './seats/presence.ts';
import { accepted, Rejection } from './rejection.ts';
import { commands, type RoomChange, roomOf, rosterChange, withNewSeat, withoutSeat, withPost } from './seats/roster.ts';
import { refuseIfLate } from './timeliness.ts';

const TICK_MS = 1000;
/** A gap this long between ticks means that the laptop slept or was swamped, and the crews could not play. */
const ASLEEP_MS = 5000;
/** The computer's moves are stored in batches no longer than this, so other tables get their turn. */
const MOST_DUTIES = 50;
/** A pilot reads its whole chart for each move, so large charts make for shorter batches. */
const MOST_CONTACTS_READ = 6000;
/** With no person at any helm, each call waits this long, so that the game can be watched and a helm taken back. */
const COMPUTER_PACE_MS = 1500;

export type TableHooks = Readonly<{
  newCode: () => string;
  /** Something that a client may see has changed. */
  publish: (table: Table) => void;
  /** A fault with no request to answer. */
  warn: (error: unknown) => void;
}>;

function given(world: World, seat: 'clock' | 'computer', command: Command): Change {
  return { seat, command: command.command, ...byTheRules(world, command) };
}

/** The computer's call joins the entry that made it due, which saves storing a second world for every turn. */
function append(changes: Change[], change: Change): void {
  const cause = change.seat === 'computer' && change.command.type === 'callTurn' ? changes.pop() : undefined;
  if (!cause) return void changes.push(change);
  const events = [...cause.events, ...change.events];
  changes.push({ ...cause, world: change.world, events, turn: { ...cause.turn, ...change.turn } });
}

/** A short batch ends only at a computer crew's turn, which every crew may know of. */
function isFull({ length }: readonly Change[], world: World): boolean {
  const ship = world.turn && shipById(world, world.turn.ship);
  const contacts = ship?.control === 'computer' ? ship.knowledge.contacts.length : 0;
  return length >= MOST_DUTIES || length * contacts >= MOST_CONTACTS_READ;
}

/**
 * A live game. Every method runs to its end without yielding, so commands are taken one at a time, and each
 * is on the disk before anyone hears of it.
 */
export class Table {
  readonly id: string;
  readonly entriesLost: number;
  readonly journal: Journal;
  readonly presence = new Presence();
  #clock: ClockState;
  #drafts: Drafts;
  #syncedAt = { steady: performance.now(), wall: Date.now() };
  #turnPassedAt = performance.now();
  #timer: NodeJS.Timeout | undefined;
  readonly #hooks: TableHooks;

  constructor(game: SavedGame, hooks: TableHooks) {
    this.id = game.id;
    this.entriesLost = game.entriesLost;
    this.journal = new Journal(game);
    this.#hooks = hooks;
    const scratch = game.save.readScratch();
    this.#clock = restoredClock(scratch?.clock, this.world);
    this.#drafts = new Map(scratch?.drafts);
    if (this.world.status === 'playing') this.#unattended(() => this.#halt('restart'));
  }

  get world(): World {
    return this.journal.world;
  }

  get clock(): ClockState {
    return afterTime(this.#clock, this.world, performance.now() - this.#syncedAt.steady);
  }

  get drafts(): Drafts {
    return this.#drafts;
  }

  submit(identity: Identity, { retry = false, ...wire }: WireCommand): Entry['answer'] {
    const seat = seatKey(identity);
    const earlier = this.journal.earlier(seat, wire.id);
    if (earlier && !isDeepStrictEqual(earlier.command, wire)) throw new Rejection('commandIdReused');
    if (earlier) return earlier.answer;
    this.catchUp();
    refuseIfLate(this.journal, audienceOf(identity, undefined), wire, retry);
    const context = {
      journal: this.journal,
      presence: this.presence,
      secondsIn: this.#clock.usedMs / 1000,
      newCode: this.#hooks.newCode,
    };
    const outcome = outcomeOfCommand(context, identity, wire);
    this.#commit([{ seat, command: wire, ...outcome }]);
    return outcome.answer ?? {};
  }

  join(ship: string, post: Post, leaving: readonly Seat[] = []): Seat {
    this.catchUp();
    const { seat, ...joined } = withNewSeat(roomOf(this.journal.roster, ship), post, leaving);
    this.#changeRoom({ kind: 'seat', ship, seat }, 'join', joined, commands(post));
    return seat;
  }

  changePost(identity: Seated, post: Post): void {
    this.catchUp();
    const change = withPost(roomOf(this.journal.roster, identity.ship), identity.seat.id, post);
    this.#changeRoom(identity, 'changePost', change, commands(post) && !commands(identity.seat));
  }

  /** C1: any officer clears away a seat of the same room whose device has gone. */
  freeSeat(identity: Seated, id: string): void {
    this.catchUp();
    const change = withoutSeat(roomOf(this.journal.roster, identity.ship), id);
    if (!deadSeats(this, identity.ship).some((seat) => seat.id === id)) throw new Rejection('seatInUse');
    this.#changeRoom(identity, 'freeSeat', change, false);
  }

  /** Whoever takes command of a ship that the computer is flying has come to fly it. No other seat could. */
  #changeRoom(
    identity: Seated,
    type: 'join' | 'changePost' | 'freeSeat',
    asked: RoomChange,
    takesCommand: boolean,
  ): void {
    const { world, journal } = this;
    const { ship } = identity;
    const change = rosterChange(world, journal.roster, endingInvitation(journal, asked, this.#hooks.newCode));
    const changes: Change[] = [{ seat: seatKey(identity), command: { type }, ...change }];
    if (takesCommand && shipById(world, ship)?.control === 'computer') {
      changes.push(given(world, 'computer', { by: 'ship', ship, command: { type: 'autopilot', on: false } }));
    }
    this.#commit(changes);
  }

  /** Gives the Master, or with no Master the host's seat, a new token. */
  replaceLink(): void {
    this.catchUp();
    const roster = withNewHostsToken(this.journal);
    this.#commit([{ seat: 'host', command: { type: 'replaceLink' }, world: this.world, events: [], roster }]);
  }

  rename(occasion: Occasion): void {
    this.catchUp();
    const roster = { ...this.journal.roster, occasion };
    this.#commit([{ seat: 'host', command: { type: 'rename' }, world: this.world, events: [], roster }]);
  }

  /** Gives a game in its lobby the ships of a season's crews. */
  refit(world: World): void {
    this.#commit([{ seat: 'host', command: { type: 'refit' }, world, events: [] }]);
  }

  /** C2. An edit patches one part, so two officers' edits both land. It is stored, but makes no entry. */
  editDraft(identity: Identity, shipId: string, edit: SentEdit): void {
    this.catchUp();
    const ship = shipById(this.world, shipId);
    if (!ship) throw new Rejection({ code: 'unknownThing' });
    if (identity.kind === 'screen') throw new Rejection('forbidden');
    if (isLateEdit(this.journal.logbook.of(shipId), edit)) throw new Rejection({ code: 'staleTurn' });
    const held = identity.kind === 'master' ? (['master'] as const) : rolesHeld(this.world, shipId, identity.seat);
    const drafter = { held, post: identity.kind === 'seat' ? identity.seat : null };
    const draft = accepted(workOnDraft(draftOf(this.#drafts, shipId), edit, drafter, situationOf(this.world, ship)));
    this.#commit([], new Map([...this.#drafts, [shipId, draft]]));
    this.#hooks.publish(this);
  }

  /** Charges the time that has passed, and does what it has made due, before anything else is looked at. */
  catchUp(): void {
    const before = this.#syncedAt;
    this.#syncedAt = { steady: performance.now(), wall: Date.now() };
    if (this.world.status !== 'playing') return;
    const passed = this.#syncedAt.steady - before.steady;
    // On some systems the steady clock stops during sleep, so the wall clock is asked too.
    if (Math.max(passed, this.#syncedAt.wall - before.wall) > ASLEEP_MS) return this.#halt('asleep');
    this.#clock = afterTime(this.#clock, this.world, passed);
    this.#doWhatIsDue();
  }

  #doWhatIsDue(): void {
    const { finishAt } = this.world.table;
    if (finishAt !== null && Date.now() >= finishAt && !this.world.practice) {
      this.#commit([given(this.world, 'clock', { by: 'master', command: { type: 'lastRound' } })]);
    }
    if (clockIsHeld(this.world) && this.#clock.heldMs >= this.world.tuning.clockStop.most * 1000) {
      this.#commit([given(this.world, 'clock', { by: 'clock', command: { type: 'releaseClock' } })]);
    }
    const { clockRunning, msLeft } = clockView(this.#clock, this.world);
    if (clockRunning && msLeft === 0) this.#timeOut();
  }

  #timeOut(): void {
    const ship = this.world.turn && shipById(this.world, this.world.turn.ship);
    const unused = ship ? unusedParts(draftOf(this.#drafts, ship.id), ship) : [];
    this.#commit([given(this.world, 'clock', { by: 'clock', command: { type: 'timeout', unused } })]);
    // A paper crew has no seat to miss, and its turn came by the Master's own call.
    if (ship?.paper || this.world.status !== 'playing') return;
    const rooms = this.world.ships.filter((crew) => isFlownByPeople(crew) && !crew.paper).length;
    if (this.presence.isDesertedAfterTimeout(rooms)) this.#halt('deserted');
  }

  #halt(reason: 'restart' | 'asleep' | 'deserted'): void {
    this.#commit([given(this.world, 'clock', { by: 'clock', command: { type: 'halt', reason } })]);
  }

  /** Stores the changes with whatever the computer does next, so nobody sees the moments in between. */
  #commit(first: readonly Change[], drafted: Drafts = this.#drafts): void {
    const changes: Change[] = [];
    let { world } = this;
    let clock = this.#clock;
    let { roster } = this.journal;
    let drafts = drafted;
    const take = (change: Change): void => {
      append(changes, change);
      clock = afterChange(clock, world, change);
      drafts = draftsAfter(drafts, world, change);
      if (passesTurn(change)) this.#turnPassedAt = performance.now();
      world = change.world;
      roster = change.roster ?? roster;
    };
    for (const change of first) take(change);
    const logOf = (ship: string): Log => pilotLog(this.journal.logbook, ship, changes);
    while (!isFull(changes, world)) {
      if (holdsUpPractice(world, roster)) {
        take(given(world, 'computer', { by: 'master', command: { type: 'skip' } }));
        continue;
      }
      const duty = nextDuty(world, waitMs(clock, world) === 0 && this.#paceMs(world) === 0, { logOf });
      if (!duty) break;
      const { command, decision } = duty;
      take({
        seat: 'computer',
        command: command.command,
        world: decision.world,
        events: decision.events,
        turn: decision.turn,
      });
    }
    try {
      this.journal.commit(changes, { clock, drafts: [...drafts] });
    } catch (error) {
      this.#stall('storage');
      throw new Rejection('notStored', error);
    }
    this.#clock = clock;
    this.#drafts = drafts;
    // Storing takes no crew's time.
    this.#syncedAt = { steady: performance.now(), wall: Date.now() };
    if (changes.length > 0) {
      this.#hooks.publish(this);
      this.journal.noteCount();
    }
    const { clockRunning, msLeft } = clockView(clock, world);
    const dueMs = clockRunning ? msLeft + 1 : this.#paceMs(world) || TICK_MS;
    if (isFull(changes, world)) this.#tickIn(0);
    else if (world.status === 'playing') this.#tickIn(Math.min(TICK_MS, dueMs));
  }

  /** How long the computer must still hold the next call back. */
  #paceMs(world: World): number {
    if (world.ships.some(isFlownByPeople)) return 0;
    return Math.max(0, Math.ceil(this.#turnPassedAt + COMPUTER_PACE_MS - performance.now()));
  }

  /** Pauses without an entry, for when none can be written. */
  #stall(reason: 'storage' | 'fault'): void {
    if (this.world.status !== 'playing') return;
    this.journal.world = { ...this.world, status: 'paused', pauseReason: reason };
    this.#hooks.publish(this);
  }

  #tickIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tick(), delay).unref();
  }

  /** Saves the time left, and lets the computer go on. */
  #tick(): void {
    this.#timer = undefined;
    this.#unattended(() => {
      this.catchUp();
      this.#commit([]);
    });
  }

  /** With no request to fail, a fault pauses this game and leaves the others alone. */
  #unattended(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#stall('fault');
      this.#hooks.warn(error);
    }
  }

  close(): void {
    clearTimeout(this.#timer);
    if (this.#timer) this.#tick();
    clearTimeout(this.#timer);
    this.journal.close();
  }
}
