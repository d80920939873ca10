import type { ReactElement } from 'react';
import type { PublicView } from '../../views/types.ts';
import { crewName } from '../../words/names.ts';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { GuideButton } from '../guide/GuideButton.tsx';
import { Masthead } from '../ui/Masthead.tsx';
import { navigate } from '../client/navigation.ts';
import { useJustShown } from '../ui/presses.ts';
import type { PaperCrew } from './standing.ts';

type Props = Readonly<{
  token: string;
  game: PublicView;
  crews: readonly PaperCrew[];
  onTurn: PaperCrew | undefined;
  onAdmit: (ship: string) => void;
}>;

/** Between one navigator and the next. It has no sign of who has news, which would tell of a fight. */
export function Neutral({ token, game, crews, onTurn, onAdmit }: Props): ReactElement {
  const { t } = useTranslation('game', 'desk');
  const { status, round, winner, practice } = game;
  const justShown = useJustShown(onTurn?.id ?? '');
  const when = practice ? t('desk.practice') : t('terms.round', { round });
  const over = winner ? t('events.over.won', { winner: crewName(winner, t) }) : t('events.over.nobody');
  const waiting = status === 'lobby' ? t('desk.notStarted') : t('desk.nobody');
  const others = crews.filter((crew) => crew !== onTurn);
  return (
    <div className="foyer desk-neutral">
      <Masthead>
        <Button tone="quiet" icon="chart" onPress={() => navigate(`/master#${token}`)}>
          {t('desk.console')}
        </Button>
        <GuideButton first="paper" />
      </Masthead>
      <main className="stack">
        <p className="caption">{status === 'lobby' ? game.title : when}</p>
        <h1>{t('desk.title')}</h1>
        <p className="dim">{t('desk.neutral')}</p>
        {onTurn ? (
          <Button
            key={onTurn.id}
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- the desk is worked from the keyboard
            autoFocus
            tone="primary"
            icon="next"
            isPending={justShown}
            onPress={() => onAdmit(onTurn.id)}
          >
            {t('desk.next', { ship: onTurn.name })}
          </Button>
        ) : (
          <output className="desk-waiting">{status === 'over' ? over : waiting}</output>
        )}
        {status !== 'lobby' && others.length > 0 && (
          <section className="stack" aria-label={t('desk.offTurn')}>
            <p className="caption">{t('desk.offTurn')}</p>
            <div className="row">
              {others.map(({ id, name }) => (
                <Button key={id} isPending={justShown} onPress={() => onAdmit(id)}>
                  {name}
                </Button>
              ))}
            </div>
          </section>
        )}
      </main>
    </div>
  );
}
