import { checkParties } from './boarding.ts';
import type { MasterCommand } from './commands.ts';
import { create, edit, remove } from './edits.ts';
import { endIfWon } from './ending.ts';
import { advanceMissions, tick } from './missions.ts';
import {
  callLastRound,
  changeSettings,
  endNow,
  pause,
  playOn,
  refuseUnlessUnderWay,
  resume,
  reveal,
  start,
} from './proceedings.ts';
import { closeChannel, dropDeadChannels, masterSays, openChannel } from './radio.ts';
import type { Refusal } from './refusals.ts';
import { settle } from './rulings.ts';
import { announce, report, shipById, type Step, thingById } from './step.ts';
import { masterOnTurn } from './turn-commands.ts';
import { passTurn, reorder } from './turns.ts';

const NO_SUCH: Refusal = { code: 'unknownThing' };

type Intervention = Extract<MasterCommand, { type: 'create' | 'edit' | 'remove' | 'tick' } | { request: string }>;
type Speech = Extract<MasterCommand, { type: 'openChannel' | 'say' | 'closeChannel' | 'message' }>;

function intervene(step: Step, command: Intervention): Refusal | null {
  const { world } = step;
  if ('request' in command) return settle(step, command);
  if (command.type === 'create') return create(step, command.thing);
  if (command.type === 'tick') {
    const ship = shipById(world, command.ship);
    return refuseUnlessUnderWay(world) ?? (ship ? tick(step, ship, command.objective, command.done ?? true) : NO_SUCH);
  }
  const thing = thingById(world, command.thing);
  if (!thing) return NO_SUCH;
  return command.type === 'edit' ? edit(step, thing, command.changes) : remove(step, thing);
}

/** An edit or a ruling may part a boarding, silence a channel, complete a mission or take the ship on turn. */
function followThrough(step: Step): null {
  const { world } = step;
  checkParties(step);
  dropDeadChannels(step);
  if (!world.turn) return null;
  advanceMissions(step, null);
  const onTurnIsGone = shipById(world, world.turn.ship)?.withdrawn ?? true;
  if (!endIfWon(step) && onTurnIsGone) passTurn(step);
  return null;
}

function speak(step: Step, command: Speech): Refusal | null {
  const { world } = step;
  if ('channel' in command) {
    const channel = world.channels.find(({ id, open }) => open && id === command.channel);
    if (!channel) return { code: 'unknownChannel' };
    if (command.type === 'say') masterSays(step, channel, command.text);
    else closeChannel(step, channel);
    return null;
  }
  const ship = command.ship === undefined ? null : shipById(world, command.ship);
  if (ship === undefined) return NO_SUCH;
  if (command.type === 'message') {
    if (ship) report(step, ship, { type: 'message', said: command.text });
    else announce(step, { type: 'message', said: command.text });
    return null;
  }
  const from = command.from === undefined ? null : shipById(world, command.from);
  if (!ship || from === undefined) return NO_SUCH;
  return refuseUnlessUnderWay(world) ?? openChannel(step, ship, from);
}

export function forMaster(step: Step, command: MasterCommand): Refusal | null {
  switch (command.type) {
    case 'start':
    case 'practise':
      return start(step, command.type === 'practise');
    case 'pause':
      return pause(step, 'master');
    case 'resume':
      return resume(step);
    case 'settings':
      return changeSettings(step, command.settings);
    case 'lastRound':
      return callLastRound(step);
    case 'end':
      return endNow(step);
    case 'playOn':
      return playOn(step);
    case 'reveal':
      reveal(step);
      return null;
    case 'reorder':
      return reorder(step, command.ships);
    case 'callTurn':
    case 'skip':
    case 'repeat':
    case 'order':
    case 'addTime':
      return masterOnTurn(step, command);
    case 'openChannel':
    case 'say':
    case 'closeChannel':
    case 'message':
      return speak(step, command);
    default:
      return intervene(step, command) ?? followThrough(step);
  }
}
