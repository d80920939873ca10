import type { Ruling } from './rulings.ts';
import { shipById } from '../step.ts';
import type { World } from '../model/world.ts';

function radioRuling(world: World): Ruling | null {
  if (world.table.radio !== 'auto') return null;
  const waiting =
    world.channels.find((channel) => !channel.open) ?? world.requests.find((request) => request.kind === 'distress');
  return waiting ? { type: 'permit', request: waiting.id } : null;
}

function boardingRuling(world: World): Ruling | null {
  if (world.table.boarding !== 'auto') return null;
  const unwelcome = world.parties.find(
    (party) => party.stage === 'consent' && shipById(world, party.target)?.control !== 'crew',
  );
  if (unwelcome) return { type: 'deny', request: unwelcome.id };
  const waiting =
    world.parties.find((party) => party.stage === 'permission') ??
    world.requests.find((request) => request.kind === 'encounter');
  return waiting ? { type: 'leaveToDice', request: waiting.id } : null;
}

/** The next of the rulings that the table has left to the computer, if any is waiting. */
export function dueRuling(world: World): Ruling | null {
  return radioRuling(world) ?? boardingRuling(world);
}
