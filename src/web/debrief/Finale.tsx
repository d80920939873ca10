import type { ReactElement } from 'react';
import { useTranslation } from '../client/language.ts';
import { verdictOf } from './panels/Standings.tsx';
import { useReplay } from './replay.ts';
import { awardInWords } from './telling.ts';
import { Emblem } from '../ui/game/Emblem.tsx';
import './finale.css';

/** It takes the chart's place after the last turn: who won, the epilogue, and each crew's award. */
export function Finale(): ReactElement {
  const { t } = useTranslation('debrief');
  const replay = useReplay();
  const { story, name, tint, livery, players } = replay;
  const winner = story.ending?.winner ?? null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <section className="finale" aria-label={t('debrief.finale')} tabIndex={0}>
      <h2 className="stage-verdict" style={{ color: tint(winner) }}>
        <Emblem of={livery(winner)} />
        {verdictOf(replay, t)}
      </h2>
      {players(winner) && <p className="finale-passage">{players(winner)}</p>}
      {story.epilogue.map((passage, n) => (
        <p key={n} className="finale-passage">
          {passage}
        </p>
      ))}
      <ul className="awards" aria-label={t('debrief.awards')}>
        {story.awards.map((award) => {
          const told = awardInWords(award, t);
          return (
            <li key={award.ship} style={{ color: tint(award.ship) }}>
              <span className="caption">
                <Emblem of={livery(award.ship)} />
                {name(award.ship)}
              </span>{' '}
              <b>{told.title}</b> <span>{told.story}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
