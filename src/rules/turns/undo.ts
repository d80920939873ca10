import { hearsayAfterUndo } from '../bargains/hearsay.ts';
import { dealsAfterUndo } from '../bargains/promises.ts';
import { freshDice } from '../model/dice.ts';
import { type Outlasts, outlastsReset, outlastsUndo } from '../model/lasting-news.ts';
import { keepForPaperCrews } from './paper.ts';
import { takeOff } from '../master/placing.ts';
import { dropDeadChannels } from '../signals/radio.ts';
import { announce, beginStep, shipById, type Step } from '../step.ts';
import { breakSeal } from './seals.ts';
import { keepChoices } from './christening.ts';
import { issueTurnId } from './turns.ts';
import type { Party, World } from '../model/world.ts';

/** Whether one of the scenario's events has set the clock since. */
function undoesAClock(now: World, past: World): boolean {
  return now.twists.some(
    ({ effects, firedBy }, index) =>
      firedBy.length > (past.twists[index]?.firedBy.length ?? 0) && effects.some(({ type }) => type === 'clock'),
  );
}

/** Ids already handed out must never come round again, and the Master's settings are not moves. */
function goBack(now: World, past: World, outlasts: Outlasts): Step {
  const { turnSeconds } = undoesAClock(now, past) ? past.table : now.table;
  const step = beginStep({ ...past, table: { ...now.table, turnSeconds }, issued: now.issued, revealed: false });
  for (const ship of step.world.ships) {
    const {
      issued,
      control,
      strength,
      helm,
      paper,
      uncarried,
      turnSeconds: ownSeconds,
    } = shipById(now, ship.id) ?? ship;
    // T7: news still waits to be carried, unless it is being taken back.
    const waiting = uncarried.filter(({ n, news }) => n <= ship.issued.news || outlasts(news));
    Object.assign(ship, { issued, control, strength, helm, paper, uncarried: waiting, turnSeconds: ownSeconds });
  }
  return step;
}

/** An undo moves nobody: whoever is in another room stays there, and whoever has come back needs leave again. */
function partiesAfterUndo(now: World, past: World): Party[] {
  const away = now.parties.filter((party) => party.stage === 'away');
  const waiting = past.parties
    .filter((party) => !party.parted && !away.some(({ ship }) => ship === party.ship))
    .map((party): Party => (party.stage === 'away' ? { ...party, stage: 'permission', officers: [] } : party));
  return [...away, ...waiting];
}

/** Back to `past`, the start of a turn, paused. Names, contact numbers, notes, channels and bargains stay as they are now. */
export function undo(now: World, past: World, dice: 'same' | 'fresh'): Step {
  const step = goBack(now, past, outlastsUndo);
  const { world } = step;
  for (const ship of world.ships) {
    const later = shipById(now, ship.id) ?? ship;
    ship.knowledge = { ...ship.knowledge, met: later.knowledge.met };
    ship.notes = later.notes;
    ship.hearsay = hearsayAfterUndo(later, ship);

    if (dice === 'fresh') ship.dice = freshDice(later.dice);
    if (world.turn?.ship === ship.id) world.turn = { ...world.turn, id: issueTurnId(step, ship), collected: false };
  }
  step.turn.begun = true;
  world.channels = now.channels;
  keepChoices(step, now);
  world.deals = dealsAfterUndo(now, past);
  world.parties = partiesAfterUndo(now, past);
  world.status = 'paused';
  world.pauseReason = 'undo';
  announce(step, { type: 'undone', toRound: world.round });
  for (const ship of world.ships) if (ship.seal ?? shipById(now, ship.id)?.seal) breakSeal(step, ship);
  dropDeadChannels(step);
  keepForPaperCrews(step, now, null);
  return step;
}

/** Who plays, under what name and in what order, is no part of practice, and is often settled during it. */
function keepTheCast(step: Step, now: World): void {
  const { world } = step;
  const crews = now.ships.flatMap((practised) => {
    const ship = practised.control === 'master' ? undefined : shipById(world, practised.id);
    return ship ? [{ ship, practised }] : [];
  });
  world.ships = [...crews.map(({ ship }) => ship), ...world.ships.filter(({ control }) => control === 'master')];
  keepChoices(step, now);
  for (const { ship, practised } of crews) ship.withdrawn &&= practised.withdrawn;
  for (const { ship, practised } of crews) if (practised.withdrawn && !ship.withdrawn) takeOff(step, ship);
}

/** Back to `lobby`, the world as it was before the practice round. */
export function reset(now: World, lobby: World): Step {
  const step = goBack(now, lobby, outlastsReset);
  delete step.world.slide;
  announce(step, { type: 'reset' });
  keepTheCast(step, now);
  return step;
}
