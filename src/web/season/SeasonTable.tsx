import type { CSSProperties, ReactElement } from 'react';
import type { SeasonTable as Table } from '../../views/season.ts';
import { crewName } from '../../words/names.ts';
import { pointsRule } from '../../words/season.ts';
import { useTranslation } from '../client/language.ts';
import { Emblem } from '../ui/game/Emblem.tsx';
import './season.css';

/** The earlier ones are in the total, and on paper. */
const LATEST_GAMES = 6;

export function SeasonTable({ table: { name, games, rows } }: Readonly<{ table: Table }>): ReactElement {
  const { t } = useTranslation('season');
  const shown = games.map(({ title }, n) => ({ title, number: n + 1 })).slice(-LATEST_GAMES);
  const style: CSSProperties & Record<'--rows', number> = { '--rows': rows.length };
  return (
    <section className="season" aria-label={t('season.table.title')} style={style}>
      <header>
        <h2>{name}</h2>
        {games.length > 0 && <p className="caption">{t('season.table.after', { count: games.length })}</p>}
      </header>
      {games.length === 0 ? (
        <p>{t('season.table.empty')}</p>
      ) : (
        <table>
          <thead>
            <tr className="caption">
              <th scope="col">
                <span className="visually-hidden">{t('season.table.place')}</span>
              </th>
              <th scope="col">{t('season.table.crew')}</th>
              {shown.map((game) => (
                <th key={game.number} scope="col" className="season-score" aria-label={t('season.table.game', game)}>
                  <span title={game.title}>{game.number}</span>
                </th>
              ))}
              <th scope="col">{t('season.table.points')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.number} data-first={row.place === 1 || undefined}>
                <td>{row.place}</td>
                <th scope="row">
                  <span>
                    <Emblem of={row} /> {crewName(row, t)}
                  </span>
                </th>
                {shown.map(({ number }) => (
                  <td key={number} className="season-score">
                    {row.scores[number - 1] ?? '–'}
                  </td>
                ))}
                <td>{row.points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="season-rule">{pointsRule(t)}</p>
    </section>
  );
}
