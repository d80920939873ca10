import type { CrewView, MasterView, QueueItem } from '../../../src/views/types.ts';
import type { Asked } from '../../support/server/client.ts';
import type { Chance } from './chance.ts';

/** Something plausible for a crew to do, going by its own screen. The rules may well refuse it. */
export function crewCommand({ turn, ship, sheet, channels }: CrewView, { pick, upTo, percent }: Chance): Asked {
  const contact = pick(sheet.contacts)?.id ?? '1';
  if (turn && percent(80)) {
    const to = { x: ship.at.x + upTo(2) - 1, y: ship.at.y + upTo(2) - 1 };
    const power = { shields: upTo(1), speed: 1, turrets: upTo(4), radar: 4 };
    const fire = { type: 'fire', contact, weapon: 'torpedo', count: Math.max(1, power.turrets) } as const;
    const action = pick([undefined, undefined, fire, fire, { type: 'board', contact } as const]);
    const move = percent(20) ? ({ type: 'dock', contact } as const) : ({ type: 'course', to } as const);
    return { type: 'order', turn: turn.id, order: { power, move, ...(action && { action }) } };
  }
  return pick<Asked>([
    { type: 'scan', contact, topic: 'hull' },
    { type: 'ask', contact, text: 'What is it?' },
    channels[0] ? { type: 'say', channel: channels[0].id, text: 'Hello' } : { type: 'hail', contact },
    { type: 'pin', at: ship.at, text: 'Here' },
  ]);
}

function settling({ kind, id }: QueueItem): Asked {
  if (kind === 'paused') return { type: 'resume' };
  if (kind === 'practice') return { type: 'reset' };
  if (kind === 'call' || kind === 'order') return { type: kind === 'call' ? 'callTurn' : 'repeat', turn: id };
  if (kind === 'question') return { type: 'answer', request: id, verdict: 'yes' };
  if (kind === 'ruling' || kind === 'encounter') return { type: 'leaveToDice', request: id };
  return { type: kind === 'reply' || kind === 'impossible' ? 'deny' : 'permit', request: id };
}

/** The Master works the queue, and now and then meddles. */
export function masterCommand({ status, queue, turn }: MasterView, { pick, upTo, percent }: Chance): Asked | null {
  if (status === 'lobby') return { type: percent(25) ? 'practise' : 'start' };
  if (queue[0] && percent(85)) return settling(queue[0]);
  if (percent(60)) return null;
  if (percent(25)) return { type: 'undo', turn: turn?.id ?? '0', dice: pick(['same', 'fresh'] as const) };
  const ship = pick(['aurora', 'corvo', 'idra']);
  return pick<Asked>([
    { type: 'pause' },
    { type: 'skip', turn: turn?.id ?? '0' },
    { type: 'addTime', seconds: 5 },
    { type: 'message', ship, text: 'Mind the comet' },
    { type: 'edit', thing: ship, changes: { hull: upTo(8) } },
    { type: 'edit', thing: ship, changes: { name: `Ship ${upTo(9)}` } },
    { type: 'changeCode', ship },
  ]);
}
