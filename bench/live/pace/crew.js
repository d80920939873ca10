// A scripted crew of people: a pilot chooses its orders from its own view, and the model says when.
import { DOCTRINES } from '../../../dist/pilots/doctrine.js';
import { nextCommand, suggestOrder } from '../../../dist/pilots/pilot.js';
import { drawThought, secondsWanted } from '../../../dist/simulator/thinking.js';
import { crewViewOf } from '../../../dist/table/audience-views.js';
import { clockView } from '../../../dist/table/clock.js';
import { pilotLog } from '../../../dist/table/history/pilot-log.js';
import { Rejection } from '../../../dist/table/rejection.js';

/** How far virtual time moves between two looks at the table. */
export const STEP_MS = 100;
const MOST_SIGNALS = 8;

/** What each way of playing makes of a turn's draw from the model. */
export const HABITS = {
  wholeClock: { thought: (drawn) => ({ ...drawn, ahead: false, decide: Infinity, pause: 0 }), drawsReserve: false },
  sealing: { thought: (drawn) => ({ ...drawn, ahead: true, pause: 0 }), drawsReserve: true },
  bold: { thought: (drawn) => ({ ...drawn, ahead: true, pause: 0 }), drawsReserve: true, fliesRegardless: true },
  evening: { thought: (drawn) => drawn, drawsReserve: true },
};

export const seconds = () => performance.now() / 1000;

export class Crew {
  /** When each of its turns was called, and when it ended. */
  turns = [];
  seals = 0;
  /** For each seal that was stopped, the kinds of surprise that it met. */
  surprises = [];
  thought;
  #calledAt = null;
  #sheetAt = seconds();
  #hasSealed = false;
  #linesRead = 0;
  #commands = 0;
  #game;
  #identity;

  constructor(game, ship, paper) {
    this.#game = game;
    this.ship = ship;
    this.paper = paper;
    this.#identity = { kind: 'seat', ship, seat: game.table.join(ship, { roles: ['commander'], title: null }) };
    game.table.presence.change(this.#identity, 1);
    this.#beginThinking();
  }

  #beginThinking() {
    const { table, chance, habit } = this.#game;
    const thought = habit.thought(drawThought(chance, table.world.table.turnSeconds));
    this.thought = { ...thought, ahead: thought.ahead && !this.paper };
    this.#sheetAt = seconds();
    this.#calledAt = null;
    this.#hasSealed = false;
  }

  #give(command) {
    this.#game.table.submit(this.#identity, { id: String(++this.#commands), ...command });
  }

  /** Sends the scans and signals that come first, and returns the order. */
  #decide() {
    const { table, seed } = this.#game;
    const known = () => [crewViewOf(table, this.ship, 'en'), pilotLog(table.journal.logbook, this.ship)];
    for (let signals = 0; signals < MOST_SIGNALS && table.world.status === 'playing'; signals++) {
      const [view, log] = known();
      const command = nextCommand(view, view.turn?.id ?? '', log, { doctrine: DOCTRINES.veteran, temper: seed });
      if (command.type === 'order') return command.order;
      try {
        this.#give(command);
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        break;
      }
    }
    return suggestOrder(...known());
  }

  /** Reads what is new in its log. Returns the seconds for which the Master then pauses the game. */
  listen() {
    const log = this.#game.table.journal.logbook.of(this.ship);
    let pause = 0;
    for (; this.#linesRead < log.length; this.#linesRead++) {
      const { news } = log[this.#linesRead].event;
      if (news.type === 'surprised') this.surprises.push(news.surprises.map(({ type }) => type));
      if (news.type !== 'sheet') continue;
      if (news.colour === 'red') {
        this.#calledAt = seconds();
        this.seals += Number(this.#hasSealed);
      } else if (this.#calledAt !== null) {
        this.turns.push({ calledAt: this.#calledAt, endedAt: seconds() });
        pause += this.thought.pause;
        this.#beginThinking();
      }
    }
    return pause;
  }

  act() {
    if (this.#calledAt === null) this.#offTurn();
    else this.#onTurn();
  }

  #offTurn() {
    const { seals } = this.#game.table.world.table;
    if (!seals || this.#hasSealed || !this.thought.ahead || seconds() - this.#sheetAt < this.thought.decide) return;
    this.#hasSealed = true;
    const order = this.#decide();
    const isPlainFlight = order.move?.type === 'course' && !order.action;
    this.#finishWith({ type: 'seal', order, always: isPlainFlight && this.#game.habit.fliesRegardless });
  }

  #onTurn() {
    const { table, habit } = this.#game;
    const { world } = table;
    if (world.status !== 'playing') return;
    const decided = seconds() - this.#calledAt >= secondsWanted(this.thought, this.#calledAt - this.#sheetAt);
    if (!decided && clockView(table.clock, world).msLeft > STEP_MS) return;
    const draws = !decided && habit.drawsReserve && crewViewOf(table, this.ship, 'en').reserve?.draw > 0;
    this.#finishWith(draws ? { type: 'moreTime' } : { type: 'order', turn: world.turn.id, order: this.#decide() });
  }

  /** A scan may have won the game in the meantime. */
  #finishWith(command) {
    if (this.#game.table.world.status !== 'over') this.#give(command);
  }
}
