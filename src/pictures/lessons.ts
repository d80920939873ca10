// What is taught, as it holds at one table. Every crew may know all of it.
import { type PaperShare, type Slide, SLIDES } from '../rules/model/slides.ts';
import type { PublicView } from '../views/types.ts';
import type { Translate } from '../words/translate.ts';

export type Teaching = Pick<
  PublicView,
  'tuning' | 'lastRound' | 'turnSeconds' | 'pace' | 'seals' | 'bargains' | 'ownInstruments'
> &
  Readonly<{ paper: PaperShare }>;

/** The rules card has one picture that the briefing has no time for. */
export type Lesson = Slide | 'shelter';

export function applies(lesson: Lesson, { paper, seals, pace, turnSeconds }: Teaching): boolean {
  if (lesson === 'paper') return paper !== 'none';
  if (lesson === 'seals') return seals;
  // T9: a paper crew has its whole minute at either pace.
  return lesson !== 'brisk' || (pace === 'brisk' && turnSeconds !== null && paper !== 'all');
}

/** `shown` keeps its place, though a change of settings may have left it nothing to teach. */
export function slidesFor(table: Teaching, shown?: Slide): Slide[] {
  return SLIDES.filter((slide) => slide === shown || applies(slide, table));
}

function isBrisk(table: Teaching): boolean {
  return applies('brisk', table);
}

/** The one sentence that goes under a picture. */
export function gistOf(lesson: Lesson, table: Teaching, t: Translate<'school'>): string {
  const { turnSeconds: seconds } = table;
  if (lesson === 'radio' && !table.bargains) return t('school.radio.talk');
  if (lesson !== 'turn') return t(`school.${lesson}.gist`);
  if (seconds === null) return t('school.turn.untimed');
  return t(isBrisk(table) ? 'school.turn.briskGist' : 'school.turn.gist', { seconds });
}

function additions(slide: Slide, table: Teaching, t: Translate<'school'>): (string | false)[] {
  const { paper, turnSeconds: seconds, tuning, lastRound } = table;
  switch (slide) {
    case 'mission':
      return [t('school.mission.lastRound', { lastRound })];
    case 'crew':
      return [paper !== 'all' && t(table.ownInstruments ? 'school.crew.own' : 'school.crew.shared')];
    case 'turn':
      return [
        t(paper === 'all' ? 'school.turn.onPaper' : 'school.turn.onPhones'),
        seconds === null ? t('school.turn.noClock') : t('school.turn.clock', { seconds }),
      ];
    case 'radar':
      return [
        t('school.radar.sensors', { count: tuning.questionsATurn }),
        tuning.debris.chance > 0 && t('school.radar.debris'),
      ];
    case 'radio':
      return [table.bargains && t('school.radio.bargains')];
    case 'seals':
      return [paper !== 'none' && t('school.seals.onPaper')];
    case 'brisk':
      return [paper !== 'none' && t('school.brisk.onPaper')];
    default:
      return [];
  }
}

/** What the Master says while a slide is up, in paragraphs. */
export function scriptOf(slide: Slide, table: Teaching, t: Translate<'school'>): string[] {
  return [t(`school.${slide}.say`), ...additions(slide, table, t)].filter((words) => words !== false);
}
