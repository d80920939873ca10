// What the pages of a game hold of its season and its sequel. The rest is fetched only when a game is over.
import { type ComponentProps, lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from '../client/language.ts';
import { Button } from '../ui/Button.tsx';

const OwnSeason = lazy(() => import('./OwnSeason.tsx'));
const NextGameDialog = lazy(() => import('./NextGameDialog.tsx'));

export function SeasonSoFar(props: ComponentProps<typeof OwnSeason>): ReactElement {
  return (
    <Suspense>
      <OwnSeason {...props} />
    </Suspense>
  );
}

/** In a `lobby`, the next game takes this one's place. */
export type Stage = 'lobby' | 'unrevealed' | 'revealed';

export function NextGameButton({ token, stage }: Readonly<{ token: string; stage: Stage }>): ReactElement {
  const { t } = useTranslation('season');
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button tone={stage === 'revealed' ? 'plain' : 'quiet'} icon="skip" onPress={() => setChoosing(true)}>
        {t(stage === 'lobby' ? 'season.next.instead' : 'season.next.open')}
      </Button>
      <Suspense>
        {choosing && <NextGameDialog token={token} stage={stage} onClose={() => setChoosing(false)} />}
      </Suspense>
    </>
  );
}
