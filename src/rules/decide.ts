import { afterCommand } from './after-command.ts';
import { keepForPaperCrews } from './turns/paper.ts';
import type { Command } from './model/commands.ts';
import { forMaster } from './master/master-commands.ts';
import { pause } from './turns/lifecycle.ts';
import type { Refusal } from './model/refusals.ts';
import { playSeal, updateSeals } from './turns/seals.ts';
import { forShip } from './turns/ship-commands.ts';
import { beginStep, type Step } from './step.ts';
import { timeOut } from './turns/turn-commands.ts';
import { releaseClock } from './turns/turns.ts';
import type { World } from './model/world.ts';

export type Decision = Readonly<Pick<Step, 'events' | 'turn' | 'receipt'> & { world: World }>;

function carryOut(step: Step, given: Command): Refusal | null {
  if (given.by === 'ship') return forShip(step, given);
  if (given.by === 'master') return forMaster(step, given.command);
  switch (given.command.type) {
    case 'timeout':
      return timeOut(step, given.command.unused ?? []);
    case 'playSeal':
      return playSeal(step);
    case 'halt':
      return pause(step, given.command.reason);
    case 'releaseClock':
      releaseClock(step);
      return null;
  }
}

/** The world after a command, with who is told what and what became of the turn; or why not. A refusal changes nothing. */
export function decide(world: World, command: Command): Decision | Refusal {
  const step = beginStep(world);
  const refusal = carryOut(step, command);
  if (refusal) return refusal;
  afterCommand(step);
  updateSeals(step);
  keepForPaperCrews(step, world, command);
  return step;
}
