import { memo, type ReactElement, useState } from 'react';
import { shipsTime } from '../../../rules/model/space.ts';
import type { LogEvent } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { Button } from '../Button.tsx';
import { useTranslation } from '../../client/language.ts';

const WEIGHTS: Readonly<Partial<Record<LogEvent['type'], 'quiet' | 'loud'>>> = {
  sheet: 'quiet',
  called: 'quiet',
  joined: 'quiet',
  seatChanged: 'quiet',
  fired: 'loud',
  struck: 'loud',
  shipLost: 'loud',
  targetDestroyed: 'loud',
  boarded: 'loud',
  message: 'loud',
  distress: 'loud',
  objectiveDone: 'loud',
  finished: 'loud',
  over: 'loud',
};

const LINES_A_PAGE = 150;

/** An undo can go back a round, so one round may come up more than once. */
function runsByRound(lines: readonly LogEvent[]): { round: number; key: number; lines: LogEvent[] }[] {
  const runs: ReturnType<typeof runsByRound> = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.round === line.round) run.lines.push(line);
    else runs.push({ round: line.round, key: line.n, lines: [line] });
  }
  return runs;
}

function Line({ line }: Readonly<{ line: LogEvent }>): ReactElement {
  const { t } = useTranslation();
  return (
    <li className="log-line" data-weight={line.undone ? 'quiet' : WEIGHTS[line.type]}>
      {line.type === 'sheet' && line.ship && `${nameOf(line.ship, t)} · `}
      {line.undone ? <s>{line.text}</s> : line.text}
      {line.undone && <span className="visually-hidden"> {t('ui.log.undone')}</span>}
    </li>
  );
}

/** Latest first, round by round. */
export const LogList = memo(function LogList({ log }: Readonly<{ log: readonly LogEvent[] }>): ReactElement {
  const { t } = useTranslation();
  const [shown, setShown] = useState(LINES_A_PAGE);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <div className="log" tabIndex={0} role="log" aria-label={t('ui.log.title')}>
      {log.length === 0 && <p className="dim">{t('ui.log.empty')}</p>}
      {runsByRound(log.slice(-shown))
        .toReversed()
        .map(({ round, key, lines }) => (
          <div key={key}>
            <p className="log-round caption">
              {round === 0 ? t('ui.log.before') : `${t('terms.round', { round })} · ${shipsTime(round)}`}
            </p>
            <ol>
              {lines.toReversed().map((line) => (
                <Line key={line.n} line={line} />
              ))}
            </ol>
          </div>
        ))}
      {log.length > shown && (
        <Button tone="quiet" onPress={() => setShown(shown + LINES_A_PAGE)}>
          {t('ui.log.earlier')}
        </Button>
      )}
    </div>
  );
});
