import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { Link } from './link.ts';
import { Server } from './server.ts';

/** One server for all the tests of a file. */
export function serverForFile() {
  const server = new Server();
  beforeAll(async () => {
    await server.start();
  });
  afterAll(() => server.dispose());
  return server;
}

/** A socket that is closed when its test ends. */
export const connect: typeof Link.open = async (...settings) => {
  const link = await Link.open(...settings);
  onTestFinished(() => link.close());
  return link;
};
