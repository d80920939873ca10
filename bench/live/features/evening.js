import { startPlancia } from '../plancia.js';
import { addOldEvenings } from './old-evenings.js';

/** A server on a folder with some history, and the `size` of the game that is to be played on it. */
export class Evening {
  static async prepare(data, size) {
    await addOldEvenings(data, size.oldEvenings);
    return Object.assign(new Evening(), { data, size, server: await startPlancia(data) });
  }

  /** Every game is then closed. */
  async restart() {
    await this.server.stop();
    this.server = await startPlancia(this.data);
  }
}
