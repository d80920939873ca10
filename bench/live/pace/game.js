// One whole game at the real table and store, on virtual time.
import { install } from '@sinonjs/fake-timers';
import { chanceFrom } from '../../../dist/simulator/thinking.js';
import { DataFolder } from '../../../dist/store/folder.js';
import { GameRegistry } from '../../../dist/table/game-registry.js';
import { Crew, seconds, STEP_MS } from './crew.js';

/** The Master calls the turns that are the Master's to call, and pauses the game when the model says. */
class Master {
  #table;
  #commands = 0;
  #waiting = null;
  #resumeAt = 0;

  constructor(table) {
    this.#table = table;
  }

  give(command) {
    this.#table.submit({ kind: 'master' }, { id: String(++this.#commands), ...command });
  }

  pause(length) {
    if (length === 0 || this.#table.world.status === 'over') return;
    this.#resumeAt = Math.max(this.#resumeAt, seconds()) + length;
    if (this.#table.world.status === 'playing') this.give({ type: 'pause' });
  }

  act(crews) {
    const { status, turn, table } = this.#table.world;
    if (status === 'paused' && seconds() >= this.#resumeAt) this.give({ type: 'resume' });
    const crew = status === 'playing' && !turn.called && crews.find(({ ship }) => ship === turn.ship);
    if (!crew || !(crew.paper || table.calls === 'master')) return;
    const { paper, call } = crew.thought;
    if (this.#waiting?.turn !== turn.id)
      this.#waiting = { turn: turn.id, until: seconds() + (crew.paper ? paper : call) };
    if (seconds() >= this.#waiting.until) this.give({ type: 'callTurn' });
  }
}

function fail(error) {
  throw error;
}

/** Returns the crews, with the times of their turns. The first `onPaper` of them play on paper. */
export function playGame(folder, { text, setup }, { settings, habit, seed, onPaper = 0 }) {
  const clock = install({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  });
  const registry = new GameRegistry(new DataFolder(folder), fail);
  try {
    const rules = { ...setup.table, radio: 'auto', boarding: 'auto', ...settings };
    const table = registry.newGame({ ...setup, table: rules }, text, seed);
    const game = { table, habit, seed, chance: chanceFrom(seed) };
    const master = new Master(table);
    const crews = table.journal.roster.rooms.map(({ ship }, n) => new Crew(game, ship, n < onPaper));
    for (const { ship, paper } of crews) if (paper) master.give({ type: 'paper', ship, on: true });
    const listen = () => crews.forEach((crew) => master.pause(crew.listen()));
    const isOver = () => table.world.status === 'over';
    master.give({ type: 'start' });
    listen();
    while (!isOver()) {
      clock.tick(STEP_MS);
      for (const player of [master, ...crews]) {
        const before = table.journal.head;
        if (!isOver()) player.act(crews);
        if (player === master || table.journal.head !== before) listen();
      }
    }
    registry.deleteGame(table);
    return crews;
  } finally {
    registry.close();
    clock.uninstall();
  }
}
