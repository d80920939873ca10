import { MINUTES_A_ROUND } from '../rules/model/space.ts';
import type { Tuning } from '../rules/model/tuning.ts';
import type { PublicView } from '../views/types.ts';
import { signed } from '../words/readings.ts';
import type { Translate } from '../words/translate.ts';

/** What everybody at the table knows of how this game is played. */
export type HouseRules = Pick<PublicView, 'tuning' | 'lastRound'> & Readonly<{ turnSeconds: number | null }>;

/** The values for every printed sentence about the rules, so that none has a figure of its own. */
export function ruleValues({ tuning, lastRound, turnSeconds }: HouseRules, t: Translate): Record<string, unknown> {
  const { side } = tuning.aim;
  return {
    ...tuning,
    lastRound,
    minutes: MINUTES_A_ROUND,
    fore: signed(side.fore),
    flank: signed(side.flank),
    aft: signed(side.aft),
    time: turnSeconds === null ? t('kit.untimed') : t('kit.timed', { seconds: turnSeconds }),
    reach: t('terms.cells', { count: tuning.transferRange }),
  };
}

export function costRows(tuning: Tuning, t: Translate): string[][] {
  return [
    [t('kit.costs.upkeep'), t('kit.costs.upkeepIs')],
    [t('terms.part.cloak'), t('kit.costs.cloakIs', tuning.cloak)],
    [t('terms.weapon.torpedo'), t('kit.costs.torpedoIs', { cost: tuning.torpedo.cost })],
    [t('terms.weapon.phaser'), t('kit.costs.phaserIs', { cost: tuning.phaser.cost, range: tuning.phaserRange })],
    [t('kit.costs.attacked'), t('kit.costs.attackedIs', { cost: tuning.shieldCost })],
    ...(tuning.breach > 0 ? [[t('kit.costs.breach'), t('kit.costs.breachIs', { breach: tuning.breach })]] : []),
    ...(tuning.debris.chance > 0 ? [[t('kit.costs.debris'), t('kit.costs.debrisIs', tuning.debris)]] : []),
  ];
}
