import { anyStillCompeting, endGame } from '../missions/ending.ts';
import { enterPracticeSector } from './practice.ts';
import { handSheet } from '../signals/radar.ts';
import type { Refusal } from '../model/refusals.ts';
import type { Slide } from '../model/slides.ts';
import type { PauseReason } from '../model/status.ts';
import { announce, type Step } from '../step.ts';
import { beginRound, nextToPlay, passTurn } from './turns.ts';
import type { TableSettings, World } from '../model/world.ts';

/** Why nothing can happen in space just now, a pause aside. */
export function refuseUnlessUnderWay({ status }: World): Refusal | null {
  if (status === 'lobby') return { code: 'notStarted' };
  return status === 'over' ? { code: 'gameOver' } : null;
}

/** Puts a slide of the briefing on the big screen. With null, the briefing is over. */
export function brief({ world }: Step, slide: Slide | null): Refusal | null {
  if (world.status !== 'lobby') return { code: 'alreadyStarted' };
  if (slide) world.slide = slide;
  else delete world.slide;
  return null;
}

/** Every ship gets a first white sheet, so that all can plan while the first crew plays. */
export function start(step: Step, practice: boolean): Refusal | null {
  const { world } = step;
  if (world.status !== 'lobby') return { code: 'alreadyStarted' };
  delete world.slide;
  if (practice) enterPracticeSector(step);
  world.status = 'playing';
  announce(step, { type: 'started', practice });
  beginRound(step);
  for (const ship of world.ships) if (!ship.withdrawn) handSheet(step, ship, 'white');
  passTurn(step);
  return null;
}

export function pause(step: Step, reason: PauseReason): Refusal | null {
  const { world } = step;
  if (world.status !== 'playing') return refuseUnlessUnderWay(world) ?? { code: 'gamePaused' };
  world.status = 'paused';
  world.pauseReason = reason;
  announce(step, { type: 'paused', reason });
  return null;
}

export function resume(step: Step): Refusal | null {
  const { world } = step;
  if (world.status !== 'paused') return refuseUnlessUnderWay(world) ?? { code: 'notPaused' };
  world.status = 'playing';
  world.pauseReason = null;
  announce(step, { type: 'resumed' });
  return null;
}

export function changeSettings(step: Step, settings: Partial<TableSettings>): Refusal | null {
  const { world } = step;
  const last = settings.lastRound ?? world.table.lastRound;
  if (last !== world.table.lastRound) {
    if (last < world.round && !world.practice) return { code: 'roundAlreadyPast' };
    if (world.status !== 'lobby') announce(step, { type: 'lastRound', last });
  }
  world.table = { ...world.table, ...settings };
  return null;
}

function refuseUnlessRealGame(world: World): Refusal | null {
  return world.practice ? { code: 'notStarted' } : refuseUnlessUnderWay(world);
}

/** The round in play becomes the last, so that every crew has had as many turns. */
export function callLastRound(step: Step): Refusal | null {
  return refuseUnlessRealGame(step.world) ?? changeSettings(step, { lastRound: step.world.round, finishAt: null });
}

export function endNow(step: Step): Refusal | null {
  const refusal = refuseUnlessRealGame(step.world);
  if (!refusal) endGame(step, 'master');
  return refusal;
}

export function canPlayOn(world: World): boolean {
  if (world.status !== 'over') return false;
  const turnsLeft = world.round < world.table.lastRound || nextToPlay(world) !== undefined;
  return turnsLeft && (world.finishers.length === 0 || anyStillCompeting(world));
}

/** R1: takes up a game that has ended, for the other places. */
export function playOn(step: Step): Refusal | null {
  const { world } = step;
  if (!canPlayOn(world)) return { code: 'nothingToPlayFor' };
  if (world.finishers.length > 0) world.table = { ...world.table, playOn: true };
  world.status = 'playing';
  world.ending = null;
  world.revealed = false;
  announce(step, { type: 'playingOn' });
  passTurn(step);
  return null;
}

export function reveal(step: Step): Refusal | null {
  if (step.world.status !== 'over') return { code: 'notOver' };
  if (!step.world.revealed) announce(step, { type: 'revealed' });
  step.world.revealed = true;
  return null;
}
