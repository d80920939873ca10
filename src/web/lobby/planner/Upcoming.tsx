import { type ReactElement, useState } from 'react';
import type { GameList } from '../../../protocol/api.ts';
import { useLanguage, useTranslation } from '../../client/language.ts';
import { navigate } from '../../client/navigation.ts';
import { dayInWords } from '../../evening/EveningPlan.tsx';
import { Picture } from '../../evening/Picture.tsx';
import { Button } from '../../ui/Button.tsx';

/** An evening that starts late is still tonight's. */
const LATE_MS = 12 * 3_600_000;

/** The next game that was prepared for a day, so that on the night it is the first thing on the page. */
export function Upcoming({ games }: Pick<GameList, 'games'>): ReactElement | null {
  const { t } = useTranslation('evening');
  const language = useLanguage();
  const [now] = useState(Date.now);
  const [next] = games
    .flatMap(({ occasion: { startsAt, ...occasion }, ...game }) =>
      game.status === 'lobby' && startsAt !== null && startsAt > now - LATE_MS
        ? [{ ...game, ...occasion, startsAt }]
        : [],
    )
    .toSorted((a, b) => a.startsAt - b.startsAt);
  if (!next) return null;
  const name = next.name ?? next.title;
  return (
    <section className="panel upcoming" aria-label={name}>
      <Picture of={next.picture} />
      <div>
        <p className="caption">{t('plan.upcoming', { when: dayInWords(next.startsAt, language) })}</p>
        <h2>{name}</h2>
        {next.name !== null && <p className="dim">{next.title}</p>}
      </div>
      <Button tone="primary" icon="door" onPress={() => navigate(`/master#${next.token}`)}>
        {t('plan.openLobby')}
      </Button>
    </section>
  );
}
