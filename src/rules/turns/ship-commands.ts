import { bargain } from '../bargains/offers.ts';
import { admit } from '../ship/boarding.ts';
import type { Command } from '../model/commands.ts';
import type { Strength } from '../model/control.ts';
import { sendDistress } from '../signals/distress.ts';
import { pin, unpin } from '../signals/notes.ts';
import { refuseUnlessUnderWay } from './lifecycle.ts';
import { closeChannel, hail, ownChannel, say } from '../signals/radio.ts';
import type { Refusal } from '../model/refusals.ts';
import { ask, scan } from '../signals/sensors.ts';
import { type LiveShip, report, shipById, type Step } from '../step.ts';
import { christen } from './christening.ts';
import { crewsMayHangUp } from './by-the-book.ts';
import { playOrder } from '../orders/resolution.ts';
import { drawReserve } from './pace.ts';
import { sealOrder, unseal } from './seals.ts';
import { refuseUnlessOnTurn } from './turn-commands.ts';

/** The computer takes over a crew's ship, or hands it back. */
function setAutopilot(step: Step, ship: LiveShip, on: boolean, strength: Strength = ship.strength): Refusal | null {
  if (ship.control === 'master') return { code: 'unknownThing' };
  if (on !== (ship.control === 'computer')) report(step, ship, { type: 'autopilot', on });
  ship.control = on ? 'computer' : 'crew';
  ship.strength = strength;
  return null;
}

export function forShip(step: Step, given: Extract<Command, { by: 'ship' }>): Refusal | null {
  const { world } = step;
  const { command } = given;
  const ship = shipById(world, given.ship);
  if (!ship) return { code: 'unknownThing' };
  if (command.type === 'autopilot') return setAutopilot(step, ship, command.on, command.strength);
  if (command.type === 'christen') return christen(step, ship, command);
  if (command.type === 'pin') return pin(step, ship, command.at, command.text);
  if (command.type === 'unpin') return unpin(ship, command.note);
  if ('offer' in command || command.type === 'offer' || command.type === 'sendPlace')
    return bargain(step, ship, command);
  if (command.type === 'say' || command.type === 'hangUp') {
    const channel = ownChannel(world, ship, command.channel);
    if (!channel) return { code: 'unknownChannel' };
    if (command.type === 'say') say(step, channel, ship, command.text);
    // T5: the computer's ships close theirs on the Master's behalf.
    else if (ship.control !== 'crew' || crewsMayHangUp(world.table)) closeChannel(step, channel);
    else return { code: 'masterGivesStop' };
    return null;
  }

  const refusal: Refusal | null = refuseUnlessUnderWay(world) ?? (ship.withdrawn ? { code: 'withdrawn' } : null);
  if (refusal) return refusal;
  switch (command.type) {
    case 'order':
      return refuseUnlessOnTurn(world, ship, command.turn) ?? playOrder(step, ship, command.order);
    case 'moreTime':
      return refuseUnlessOnTurn(world, ship, command.turn) ?? drawReserve(step, ship);
    case 'seal':
      return sealOrder(step, ship, command.order, command.always ?? false);
    case 'unseal':
      return unseal(step, ship);
    case 'scan':
      return scan(step, ship, command.contact, command.topic);
    case 'ask':
      return ask(step, ship, command.contact, command.text, given.secondsIn ?? 0);
    case 'hail':
      return hail(step, ship, command.contact);
    case 'distress':
      return sendDistress(step, ship, command.text ?? null);
    case 'admit':
      return admit(step, ship, command.contact, command.agree);
  }
}
