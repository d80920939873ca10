// The floor: one fsync, then a bare WebSocket fan-out of frames as large as Plancia's.
import { once } from 'node:events';
import { fsyncSync, openSync, writeSync } from 'node:fs';
import { WebSocketServer } from 'ws';

const [{ file, frames }] = await once(process, 'message');
const log = openSync(file, 'a');
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => process.send(server.address().port));

server.on('connection', (socket) => {
  socket.on('message', (command) => {
    writeSync(log, command);
    fsyncSync(log);
    for (const [seat, client] of [...server.clients].entries()) client.send(frames[seat]);
  });
});
