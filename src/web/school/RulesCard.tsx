import type { ReactElement } from 'react';
import { applies, gistOf, type Teaching } from '../../pictures/lessons.ts';
import { fill } from '../../words/translate.ts';
import { useAboard } from '../bridge/context.ts';
import { useTranslation } from '../client/language.ts';
import { GuideButton } from '../guide/GuideButton.tsx';
import { Picture } from './Picture.tsx';
import './card.css';

/** Each picture, with the paragraphs that lie behind it. */
const CARDS = [
  ['mission', ['turn']],
  ['power', ['power']],
  ['energy', ['moving', 'energy']],
  ['radar', ['radar', 'debris']],
  ['combat', ['combat']],
  ['radio', ['bargains']],
  ['seals', ['seal']],
  ['brisk', ['brisk']],
  ['shelter', ['stations', 'pod']],
] as const;

/** The rules in a minute: pictures first, and behind them this game's own numbers. */
export default function RulesCard(): ReactElement {
  const { t } = useTranslation('bridge', 'school');
  const { view } = useAboard();
  const { tuning, lastRound } = view;
  const table: Teaching = { ...view, paper: view.paper ? 'all' : 'none' };
  const figures = { ...tuning, lastRound, hull: view.ship.hull };
  const unused = [!view.bargains && 'bargains', tuning.debris.chance === 0 && 'debris'];
  return (
    <>
      {CARDS.filter(([lesson]) => applies(lesson, table)).map(([lesson, behind]) => {
        const topics = behind.filter((topic) => !unused.includes(topic));
        return (
          <section key={lesson} className="panel" aria-label={t(`school.${lesson}.title`)}>
            <h2>{t(`school.${lesson}.title`)}</h2>
            <Picture lesson={lesson} table={table} />
            <p>{gistOf(lesson, table, t)}</p>
            {topics.length > 0 && (
              <details>
                <summary>{t('school.card.figures')}</summary>
                {topics.map((topic) => (
                  <p key={topic}>
                    <b>{t(`card.${topic}.title`)}.</b> {fill(t, `card.${topic}.text`, figures)}
                  </p>
                ))}
              </details>
            )}
          </section>
        );
      })}
      <GuideButton first="rules" label={t('learning.guide.rules')} />
    </>
  );
}
