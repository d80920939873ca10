import assert from 'node:assert/strict';
import { vi } from 'vitest';
import { Rejection } from '../../../src/table/rejection.ts';
import type { CrewView, MasterView } from '../../../src/views/types.ts';
import type { Asked } from '../../support/server/client.ts';
import { Disk } from '../../support/table/disk.ts';
import { smallScenario } from '../../support/scenario.ts';
import { refusalOf, Sitting } from '../../support/table/sitting.ts';
import { type Chance, chanceFrom } from './chance.ts';
import { checkShips, Ledger, Page } from './invariants.ts';
import { crewCommand, masterCommand } from './players.ts';

const SEATS = ['master', 'aurora', 'corvo', 'idra'];
const MOST_STEPS = 5000;

type Request = { who: string; command: Asked & { id: string }; due: number };

/** One whole game at the real table and store, on a bad network, a bad disk and a bad laptop. */
class Simulation {
  /** All that befell it, in order. */
  readonly story: string[] = [];
  readonly game: Sitting;
  readonly #chance: Chance;
  readonly #disk: Disk;
  readonly #ledger = new Ledger();
  readonly #pages = new Map<string, Page>();
  readonly #offline = new Set<string>();
  #inFlight: Request[] = [];
  #step = 0;

  constructor(seed: number, disk: Disk) {
    this.#chance = chanceFrom(seed);
    this.#disk = disk;
    const hand = () => this.#chance.pick(['master', 'auto'] as const);
    const table = { turnSeconds: 10, lastRound: 4, calls: hand(), radio: hand(), boarding: hand(), fleet: hand() };
    this.game = new Sitting(smallScenario({ table }), seed);
    this.#attend();
  }

  #connect(who: string) {
    this.#offline.delete(who);
    this.#pages.set(who, new Page(this.game.table, who === 'master' ? null : who));
  }

  #online() {
    return [...this.#pages].flatMap(([who, page]) => (this.#offline.has(who) ? [] : [page]));
  }

  #attend() {
    for (const who of SEATS) this.#connect(who);
    this.game.registry.on('change', () => this.#online().forEach((page) => page.push()));
  }

  /** Somebody acts on what their page shows, however stale. */
  #act() {
    const chance = this.#chance;
    const onTurn = SEATS.find((seat) => seat === this.game.table.world.turn?.ship) ?? 'master';
    const who = chance.pick([chance.pick(SEATS), 'master', onTurn]);
    const view = this.#pages.get(who)?.view;
    const asked = who === 'master' ? masterCommand(view as MasterView, chance) : crewCommand(view as CrewView, chance);
    if (!asked) return;
    const due = this.#step + (chance.percent(15) ? chance.upTo(20) : 0);
    this.#inFlight.push({ who, command: { ...asked, id: `${this.#step}` }, due });
    if (who === 'master' || !chance.percent(30)) return;
    refusalOf(() => this.game.edit(who, { type: 'set', part: 'shields', value: chance.upTo(2) }));
    refusalOf(() => this.game.edit(who, { type: 'ready', ready: true }));
  }

  #deliver(request: Request) {
    const { who, command } = request;
    const sendAgain = () => this.#inFlight.push({ ...request, due: this.#step + 1 + this.#chance.upTo(10) });
    if (this.#chance.percent(10)) {
      this.story.push('dropped');
      sendAgain();
      return;
    }
    this.game.table.presence.hear(this.game.identity(who));
    const refusal = refusalOf(() => this.#ledger.acknowledge(command.id, this.game.give(who, command)));
    this.story.push(`${command.type} ${refusal ?? 'done'}`);
    if (refusal) this.#ledger.refuse(command.id);
    if (refusal === 'notStored') {
      assert.notEqual(this.#disk.state, 'sound');
      assert.notEqual(this.game.table.world.status, 'playing');
    }
    // Its answer is lost.
    if (this.#chance.percent(20)) sendAgain();
  }

  #stop(how: 'restart' | 'crash') {
    const { game } = this;
    const before = game.table.world;
    game[how](() => vi.advanceTimersByTime(30_000));
    const running = before.status === 'playing' || before.pauseReason === 'storage';
    const { world, entriesLost } = game.table;
    assert.deepEqual(world, running ? { ...before, status: 'paused', pauseReason: world.pauseReason } : before);
    assert.equal(entriesLost, 0);
    this.#ledger.check(game.table);
    this.#attend();
  }

  #sleep() {
    const { turn, status } = this.game.table.world;
    vi.setSystemTime(Date.now() + 3_600_000);
    vi.advanceTimersByTime(1000);
    if (status === 'playing') assert.deepEqual([this.game.master.status, this.game.table.world.turn], ['paused', turn]);
  }

  #misfortune() {
    const { percent, pick } = this.#chance;
    if (percent(30)) this.#disk.state = 'sound';
    for (const who of this.#offline) if (percent(20)) this.#connect(who);
    if (!percent(8)) return;
    const what = pick(['restart', 'crash', 'sleep', 'full', 'failing', 'offline'] as const);
    this.story.push(what);
    if (what === 'restart' || what === 'crash') this.#stop(what);
    else if (what === 'sleep') this.#sleep();
    else if (what === 'offline') this.#offline.add(pick(SEATS));
    else this.#disk.state = what;
  }

  play() {
    for (; this.game.table.world.status !== 'over'; this.#step += 1) {
      assert.ok(this.#step < MOST_STEPS, 'The game does not end');
      this.#misfortune();
      this.#act();
      const due = this.#inFlight.filter((request) => request.due <= this.#step);
      this.#inFlight = this.#inFlight.filter((request) => !due.includes(request));
      for (const request of due) this.#deliver(request);
      vi.advanceTimersByTime(this.#chance.upTo(2000));
      checkShips(this.game.table.world);
      this.#chance.pick(this.#online())?.checkCurrent();
    }
    for (const page of this.#online()) page.checkCurrent();
    this.#stop('crash');
    const surprises = this.game.warnings.filter(
      (error) => !(error instanceof Rejection && error.reason === 'notStored'),
    );
    assert.deepEqual(surprises, []);
  }
}

/** Plays the game that `seed` stands for, and throws at the first broken invariant. */
export function simulate(seed: number) {
  vi.useFakeTimers({ now: 0 });
  const disk = new Disk();
  const simulation = new Simulation(seed, disk);
  const { game, story } = simulation;
  try {
    simulation.play();
    return { story, world: game.table.world, log: game.log(null) };
  } catch (cause) {
    throw new Error(`Replay with PLANCIA_SEED=${seed} PLANCIA_GAMES=1. Lately: ${story.slice(-5).join(', ')}`, {
      cause,
    });
  } finally {
    disk.remove();
    game.close();
    vi.useRealTimers();
  }
}
