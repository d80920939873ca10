import { z } from 'zod';
import { TUNING, type Tuning } from '../../rules/model/tuning.ts';
import { key } from '../fields.ts';
import { whole } from '../values.ts';

function dial(least: number, most: number, usual: number, meaning: string): z.ZodDefault<z.ZodType<number>> {
  return key(whole(least, most).default(usual), meaning);
}

const { torpedo, phaser, cloak, station, pod } = TUNING;

/** The bounds keep every rule alive: nothing is free, no weapon is useless, and no crew stays long in a pod. */
export const tuningSchema = z
  .strictObject({
    torpedoCost: dial(1, 50, torpedo.cost, 'Energy for each torpedo.'),
    torpedoAim: dial(30, 120, torpedo.base, 'A torpedo’s chance to hit, before distance and speed.'),
    phaserCost: dial(1, 100, phaser.cost, 'Energy for each phaser bank fired.'),
    phaserAim: dial(40, 200, phaser.base, 'A phaser’s chance to hit, before distance and speed.'),
    phaserRange: dial(1, 8, TUNING.phaserRange, 'How many cells a phaser reaches.'),
    shieldCost: dial(1, 20, TUNING.shieldCost, 'Energy for each point of shields, for each attack.'),
    cloakCost: dial(0, 200, cloak.extra, 'Energy a turn for the cloak, on top of the doubled upkeep.'),
    transferRange: dial(1, 5, TUNING.transferRange, 'How far energy and items pass between ships, in cells.'),
    escortRange: dial(1, 10, TUNING.escortRange, 'How near an escort or a protector must stay, in cells.'),
    boardableHull: dial(0, 20, TUNING.boardableHull, 'A ship with this hull or less cannot keep boarders out.'),
    breach: dial(0, 20, TUNING.breach, 'Hull that a ship loses to boarders who force their way in and take its cargo.'),
    debris: dial(0, 50, TUNING.debris.chance, 'The chance of striking debris, for each cell flown beyond the radar.'),
    upgrades: dial(1, 9, station.mostUpgrades, 'The most points that stations add to one system.'),
    podTurns: dial(1, 10, pod.turns, 'Turns in an escape pod before a crew gets a cutter.'),
    questions: dial(1, 10, TUNING.questionsATurn, 'Sensor questions a turn.'),
  })
  .transform(
    ({
      torpedoCost,
      torpedoAim,
      phaserCost,
      phaserAim,
      cloakCost,
      debris,
      upgrades,
      podTurns,
      questions,
      ...rest
    }): Tuning => ({
      ...TUNING,
      ...rest,
      torpedo: { ...torpedo, cost: torpedoCost, base: torpedoAim },
      phaser: { ...phaser, cost: phaserCost, base: phaserAim },
      cloak: { ...cloak, extra: cloakCost },
      debris: { ...TUNING.debris, chance: debris },
      station: { ...station, mostUpgrades: upgrades },
      pod: { ...pod, turns: podTurns },
      questionsATurn: questions,
    }),
  );
