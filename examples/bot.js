// Flies one ship over the HTTP interface: to each cell that its mission names, and otherwise nowhere.
// Usage: node examples/bot.js http://ADDRESS:PORT JOIN_CODE
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const [url, code] = process.argv.slice(2);
const SPEED = 3;
let token = '';

async function call(path, body) {
  const response = await fetch(url + path, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  // 422 is the rules saying no, and leaves the game as it was.
  if (response.status === 422) console.log(answer.error.message);
  else if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

function nextCell(goal) {
  if (!goal || goal.done) return undefined;
  return goal.goals ? goal.goals.map(nextCell).find(Boolean) : goal.due ? goal.at : undefined;
}

function orderFor({ ship, mission }) {
  const goal = nextCell(mission?.goal) ?? ship.at;
  const [dx, dy] = [goal.x - ship.at.x, goal.y - ship.at.y];
  const reach = Math.min(SPEED, ship.limits.speed, ship.hull, Math.floor(Math.sqrt(ship.energy)));
  const share = Math.min(1, reach / (Math.hypot(dx, dy) || 1));
  const [x, y] = [Math.trunc(dx * share), Math.trunc(dy * share)];
  return {
    power: { shields: 0, speed: Math.round(Math.hypot(x, y)), turrets: 0, radar: 0 },
    move: { type: 'course', to: { x: ship.at.x + x, y: ship.at.y + y } },
  };
}

({ token } = await call('/api/join', { code, roles: ['commander', 'navigator', 'engineer'] }));

let view = await call('/api/view');
while (view.status !== 'over') {
  if (view.turn && view.status === 'playing') {
    await call('/api/commands', { id: randomUUID(), type: 'order', turn: view.turn.id, order: orderFor(view) });
  }
  await sleep(200);
  view = await call('/api/view');
}
console.log(`Winner: ${view.winner?.name ?? view.winner?.number ?? 'nobody'}`);
