import type { MasterCommand } from '../model/commands.ts';
import { nameShip } from '../turns/christening.ts';
import { create, edit, remove } from './edits.ts';
import { tick } from '../missions/missions.ts';
import {
  brief,
  callLastRound,
  changeSettings,
  endNow,
  pause,
  playOn,
  refuseUnlessUnderWay,
  resume,
  reveal,
  start,
} from '../turns/lifecycle.ts';
import { closeChannel, masterSays, openChannel } from '../signals/radio.ts';
import type { Refusal } from '../model/refusals.ts';
import { setClock } from '../turns/pace.ts';
import { carried, setPaper } from '../turns/paper.ts';
import { settle } from './rulings.ts';
import { announce, type LiveShip, report, shipById, type Step, thingById } from '../step.ts';
import { fireTwist } from '../story/twists.ts';
import { masterOnTurn } from '../turns/turn-commands.ts';
import { reorder } from '../turns/turns.ts';

const NO_SUCH: Refusal = { code: 'unknownThing' };

type Intervention = Extract<
  MasterCommand,
  | { type: 'create' | 'edit' | 'remove' | 'tick' | 'paper' | 'helm' | 'carried' | 'clock' | 'nameShip' }
  | { request: string }
>;
type Speech = Extract<MasterCommand, { type: 'openChannel' | 'say' | 'closeChannel' | 'message' }>;

function setHelm(ship: LiveShip, on: boolean): Refusal | null {
  if (ship.control !== 'master') return NO_SUCH;
  ship.helm = on;
  return null;
}

function intervene(step: Step, command: Intervention): Refusal | null {
  const { world } = step;
  if ('request' in command) return settle(step, command);
  if (command.type === 'create') return create(step, command.thing);
  if ('ship' in command) {
    const ship = shipById(world, command.ship);
    if (!ship) return NO_SUCH;
    if ('on' in command) return command.type === 'paper' ? setPaper(step, ship, command.on) : setHelm(ship, command.on);
    if (command.type === 'clock') return setClock(step, ship, command.seconds);
    if (command.type === 'nameShip') return nameShip(step, ship, command);
    if (command.type === 'carried') return carried(ship, command.upTo);
    return refuseUnlessUnderWay(world) ?? tick(step, ship, command.objective, command.done ?? true);
  }
  const thing = thingById(world, command.thing);
  if (!thing) return NO_SUCH;
  return command.type === 'edit' ? edit(step, thing, command.changes) : remove(step, thing);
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
    case 'brief':
      return brief(step, command.slide);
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
      return reveal(step);
    case 'twist':
      return refuseUnlessUnderWay(step.world) ?? fireTwist(step, command.event);
    case 'reorder':
      return reorder(step, command.ships);
    case 'callTurn':
    case 'skip':
    case 'repeat':
    case 'order':
    case 'addTime':
    case 'collect':
      return masterOnTurn(step, command);
    case 'openChannel':
    case 'say':
    case 'closeChannel':
    case 'message':
      return speak(step, command);
    default:
      return intervene(step, command);
  }
}
