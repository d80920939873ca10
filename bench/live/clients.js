// Every contender gets the same bare clients. Real seats are separate phones, so the time that a client library would
// take in this one process, seat after seat, is no part of any server's.
import { once } from 'node:events';
import { connect } from 'node:net';
import { WebSocket } from 'ws';

/** Calls `hear` with each frame, once it has been read as JSON. */
export async function openWebSocket(port, hear) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`).on('message', (frame) => hear(JSON.parse(frame)));
  await once(socket, 'open');
  return socket;
}

/** Speaks socket.io's framing: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace, and 42 is an event. */
export function openSocketIo(port, { namespace = '', auth = {} }, hear) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
  });
  const prefix = namespace && `${namespace},`;
  const link = { emit: (...event) => socket.send(`42${prefix}${JSON.stringify(event)}`), close: () => socket.close() };
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (/** @type {Buffer} */ bytes) => {
      const frame = bytes.toString();
      if (frame.startsWith('42')) hear(...JSON.parse(frame.slice(2 + prefix.length)));
      else if (frame === '2') socket.send('3');
      else if (frame.startsWith('0')) socket.send(`40${prefix}${JSON.stringify(auth)}`);
      else if (frame.startsWith('40')) resolve(link);
      else reject(new Error(frame));
    });
  });
}

/** Posts commands on a connection that is kept alive, as a browser's is. */
export async function openHttp(port) {
  const connection = connect({ host: '127.0.0.1', port, noDelay: true }).setEncoding('utf8');
  await once(connection, 'connect');
  return {
    async give(token, command) {
      const body = JSON.stringify(command);
      connection.write(
        `POST /api/commands HTTP/1.1\r\nhost: 127.0.0.1:${port}\r\nauthorization: Bearer ${token}\r\n` +
          `accept-language: en\r\ncontent-type: application/json\r\ncontent-length: ${body.length}\r\n\r\n${body}`,
      );
      const [answer] = await once(connection, 'data');
      if (!answer.startsWith('HTTP/1.1 200')) throw new Error(answer);
    },
    close: () => connection.destroy(),
  };
}
