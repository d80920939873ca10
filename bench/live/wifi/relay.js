import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const PACKET = { bytes: 1460, headers: 80 };
const LATENCY_MS = 10;

/** One tired router, on loopback: every connection, both ways, waits in one queue for the same few bits a second. */
export async function openRelay(port, bitsASecond) {
  const sockets = new Set();
  const air = [];
  let freeAt = 0;
  const ticker = setInterval(() => {
    while (air[0]?.at <= performance.now()) air.shift().deliver();
  }, 2);

  function send(bytes, deliver) {
    const onAir = bytes + PACKET.headers * Math.max(1, Math.ceil(bytes / PACKET.bytes));
    relay.bytes += onAir;
    freeAt = Math.max(freeAt, performance.now()) + (8000 * onAir) / bitsASecond;
    air.push({ at: freeAt + LATENCY_MS, deliver });
  }

  function carry(from, to) {
    sockets.add(from);
    from.on('data', (chunk) => send(chunk.length, () => to.write(chunk)));
    from.on('close', () => send(0, () => to.destroy()) ?? sockets.delete(from));
    from.on('error', () => {});
  }

  const server = createServer({ noDelay: true }, (phone) => {
    const laptop = connect({ host: '127.0.0.1', port, noDelay: true });
    carry(phone, laptop);
    carry(laptop, phone);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    url: `http://127.0.0.1:${server.address().port}`,
    /** All that has crossed it, with the packets' headers. */
    bytes: 0,
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    close() {
      relay.cut();
      clearInterval(ticker);
      server.close();
    },
  };
  return relay;
}
