import { inLanguage } from '../rules/model/text.ts';
import { crewName } from '../words/names.ts';
import type { Translate } from '../words/translate.ts';
import { FAIR, type Shortfall, shortfalls } from './fairness.ts';
import type { Target } from './rivalry/targets.ts';
import type { Summary } from './summary.ts';
import { THINKING } from './thinking.ts';

/** With fewer, a fair ship's share often falls outside the fair range by luck alone. */
const GAMES_A_SHIP = 50;

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function shipName(winner: Summary['ships' | 'roles'][number], t: Translate<'editor'>): string {
  return 'number' in winner
    ? crewName({ name: inLanguage(winner.name, t.language), number: winner.number }, t)
    : inLanguage(winner.name, t.language);
}

/** The name of the ship or the role that a figure is about, or nothing if it is about neither. */
export function subjectOf(
  figure: Shortfall | Target,
  { ships, roles, styleRoles }: Summary,
  t: Translate<'editor'>,
): string {
  const subject =
    'role' in figure
      ? [...roles, ...styleRoles].find(({ id }) => id === figure.role)
      : ships.find(({ id }) => 'ship' in figure && id === figure.ship);
  return subject ? shipName(subject, t) : '';
}

export function trialSentence({ games, seed, strength }: Summary, t: Translate<'editor'>): string {
  return t('simulation.trial', { count: games, seed, crews: t(`simulation.crews.${strength}`) });
}

/** Every figure but the wins, each with its label. */
export function figureLines(summary: Summary, t: Translate<'editor'>): (readonly [label: string, value: string])[] {
  const { games, medianRounds, medianMinutes, usualRounds, firstContact, fights } = summary;
  const share = (count: number): string => t('simulation.ofGames', { share: percent(count / games) });
  const each = (fights.total / games).toLocaleString(t.language, { maximumFractionDigits: 1 });
  return [
    [
      t('simulation.rounds'),
      t('simulation.median', { median: medianRounds, from: usualRounds[0], to: usualRounds[1] }),
    ],
    [t('simulation.minutes'), t('simulation.about', { minutes: medianMinutes })],
    [
      t('simulation.firstContact'),
      firstContact.medianRound === null
        ? t('simulation.never')
        : t('simulation.inRound', { round: firstContact.medianRound, share: percent(firstContact.games / games) }),
    ],
    [t('simulation.fights'), t('simulation.aGame', { each, share: percent(fights.games / games) })],
    [t('simulation.strandings'), share(summary.strandings)],
    [t('simulation.unfinished'), share(summary.unfinished)],
  ];
}

/** One sentence if the scenario is fair, or one for each figure that it misses. */
export function verdictLines(summary: Summary, t: Translate<'editor'>): string[] {
  const { ships } = summary;
  const bounds = {
    least: percent(FAIR.share[0] / ships.length),
    most: percent(FAIR.share[1] / ships.length),
    finished: percent(FAIR.finished),
    shortest: FAIR.rounds[0],
    longest: FAIR.rounds[1],
  };
  const lines = shortfalls(summary).map((missed) =>
    t(`simulation.shortfall.${missed.figure}`, { ...bounds, ship: subjectOf(missed, summary, t) }),
  );
  const verdict = lines.length > 0 ? lines : [t('simulation.fair')];
  const enough = GAMES_A_SHIP * ships.length;
  return summary.games < enough ? [...verdict, t('simulation.tooFew', { enough })] : verdict;
}

export function modelSentence(t: Translate<'editor'>): string {
  return t('simulation.model', { seconds: THINKING.decide.median });
}
