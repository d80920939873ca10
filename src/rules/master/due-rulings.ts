import type { Ruling } from './rulings.ts';
import { shipById } from '../step.ts';
import type { Channel, World } from '../model/world.ts';

/** T5: a computer crew at one end and no people at the other, so that there is no room for the Master to give a go to. */
export function isAmongComputers(world: World, { ends }: Channel): boolean {
  const controls = ends.map(({ ship }) => shipById(world, ship)?.control);
  return controls.length > 1 && controls.includes('computer') && !controls.includes('crew');
}

function radioRuling(world: World): Ruling | null {
  const auto = world.table.radio === 'auto';
  const waiting =
    world.channels.find((channel) => !channel.open && (auto || isAmongComputers(world, channel))) ??
    world.requests.find((request) => auto && request.kind === 'distress');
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
