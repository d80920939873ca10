import { Connection } from '../../../src/store/sqlite.ts';

// oxlint-disable-next-line typescript/unbound-method -- it is called with its own `this` below
const { run } = Connection.prototype;

/** Stands between the store and SQLite, in this process, until it is removed. */
export class Disk {
  /** `full` has SQLite itself refuse to grow a file. `failing` loses each commit once its rows are written. */
  state: 'sound' | 'full' | 'failing' = 'sound';

  constructor() {
    const state = () => this.state;
    Connection.prototype.run = function (this: Connection, sql, ...parameters) {
      // SQLite raises a limit of 1 to the size that the file has.
      if (sql === 'BEGIN') this.exec(`PRAGMA file.max_page_count = ${state() === 'full' ? 1 : 2 ** 30}`);
      // A small entry might otherwise fit in a page that the file already has.
      if (sql === 'COMMIT' && state() === 'full') this.exec('CREATE TABLE file.filler AS SELECT zeroblob(1000000)');
      if (sql === 'COMMIT' && state() === 'failing') throw new Error('disk I/O error');
      run.call(this, sql, ...parameters);
    };
  }

  remove() {
    Connection.prototype.run = run;
  }
}
