import { memo, type ReactElement } from 'react';
import { deedsOf, timelineOf } from '../../../views/debrief/lookups.ts';
import { tieBreakInWords } from '../../../words/standings.ts';
import type { Translate } from '../../../words/translate.ts';
import { useTranslation } from '../../client/language.ts';
import { Pips } from './Crews.tsx';
import { type Cast, useReplay } from '../replay.ts';
import { Emblem } from '../../ui/game/Emblem.tsx';

export function verdictOf({ story: { ending }, name }: Cast, t: Translate<'debrief'>): string {
  if (!ending) return t('debrief.unfinished');
  return ending.winner === null ? t('debrief.nobodyWins') : t('debrief.wins', { ship: name(ending.winner) });
}

export const Standings = memo(function Standings(): ReactElement {
  const { t } = useTranslation('game', 'master', 'debrief');
  const replay = useReplay();
  const { story, name, tint, livery, players } = replay;
  const shots = deedsOf(story, 'fired');
  const damageBy = (id: string): number =>
    shots.reduce((sum, { ship, news }) => sum + (ship === id ? news.damage : 0), 0);
  return (
    <div className="stack">
      <h3>{verdictOf(replay, t)}</h3>
      {story.ending && (
        <p className="dim">
          {t(`master.ending.reason.${story.ending.reason}`, { round: story.frames.at(-1)?.round ?? 0 })}{' '}
          {story.ending.winner !== null &&
            story.ending.lead &&
            t(`events.lead.${story.ending.lead}`, { winner: name(story.ending.winner) })}
        </p>
      )}
      <ol className="podium">
        {story.ending?.standings.map((standing) => {
          const { ship, place, done, of, retired } = standing;
          const tieBreak = tieBreakInWords(standing, t);
          const { hull = 0, energy = 0 } = timelineOf(story.things, ship).at(-1)?.[1]?.gauges ?? {};
          return (
            <li key={ship} style={{ color: tint(ship) }}>
              <span className="podium-place">{retired ? '–' : place}</span>{' '}
              <b>
                <Emblem of={livery(ship)} />
                {name(ship)}
              </b>{' '}
              <Pips done={done} of={of} />{' '}
              <span className="dim">
                {players(ship) && <span className="podium-players">{players(ship)} </span>}
                {!retired && t('debrief.figures', { hull, energy, damage: damageBy(ship) })}
                {tieBreak && <span className="podium-tie">{tieBreak}</span>}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
});
