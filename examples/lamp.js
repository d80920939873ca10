// Follows one room's alerts and prints a colour whenever its lamp should change.
// Usage: node examples/lamp.js http://ADDRESS:PORT JOIN_CODE
import { setTimeout as sleep } from 'node:timers/promises';

const [url, code] = process.argv.slice(2);
const FLASHES = { struck: 'white', go: 'green', boarded: 'violet' };

// Put your lamp's own call here.
function setLamp(colour) {
  console.log(colour);
}

// A seat with a title and no role can read, and cannot give the order.
const joined = await fetch(`${url}/api/join`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ code, roles: [], title: 'Lamp' }),
});
const { token, error } = await joined.json();
if (error) throw new Error(error.message);

async function get(path) {
  const response = await fetch(url + path, { headers: { authorization: `Bearer ${token}` } });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

let heard = (await get('/api/log')).events.length;
let lit = '';
for (let over = false; !over; await sleep(200)) {
  const view = await get('/api/view');
  const { events } = await get(`/api/log?after=${heard}`);
  heard = events.at(-1)?.n ?? heard;
  over = view.status === 'over';
  // Event types that a client does not know are to be ignored.
  const flashes = events.flatMap((event) => FLASHES[event.type] ?? []);
  for (const colour of [...flashes, over ? 'off' : view.turn ? 'red' : 'blue']) {
    if (colour !== lit) setLamp((lit = colour));
  }
}
