import type { Command, MasterCommand } from '../rules/commands.ts';
import { shipById } from '../rules/step.ts';
import type { World } from '../rules/world.ts';

function radioDuty(world: World): MasterCommand | null {
  if (world.table.radio !== 'auto') return null;
  const waiting =
    world.channels.find((channel) => !channel.open) ?? world.requests.find((request) => request.kind === 'distress');
  return waiting ? { type: 'permit', request: waiting.id } : null;
}

function boardingDuty(world: World): MasterCommand | null {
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

function turnDuty(world: World, mayCall: boolean): MasterCommand | null {
  const { turn, table } = world;
  const { control, paper } = (turn && shipById(world, turn.ship)) ?? {};
  if (!turn || world.status !== 'playing') return null;
  if (!turn.called)
    return mayCall && ((table.calls === 'auto' && !paper) || control !== 'crew') ? { type: 'callTurn' } : null;
  return control === 'computer' || (control === 'master' && table.fleet === 'auto') ? { type: 'repeat' } : null;
}

/**
 * The next of the Master's duties that has been left to the computer, if any is due.
 * `mayCall` is false while a real-time game waits for its next round.
 */
export function nextDuty(world: World, mayCall: boolean): Command | null {
  if (world.status === 'over') return null;
  const command = radioDuty(world) ?? boardingDuty(world) ?? turnDuty(world, mayCall);
  return command && { by: 'master', command };
}
