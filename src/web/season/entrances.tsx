// What the pages of a game hold of its season and its sequel. The rest, phrases and all, is fetched when it is wanted.
import { type ComponentType, type ReactElement, useState } from 'react';
import { useTranslation } from '../client/language.ts';
import { useOnDemand } from '../client/useOnDemand.ts';
import { Button } from '../ui/Button.tsx';
import type { NextGameProps } from './NextGameDialog.tsx';
import type { OwnSeasonProps } from './OwnSeason.tsx';

type Fetching<Props> = Promise<Readonly<{ default: ComponentType<Props> }>>;

const loadTable = (): Fetching<OwnSeasonProps> => import('./OwnSeason.tsx');
const loadDialog = (): Fetching<NextGameProps> => import('./NextGameDialog.tsx');

export function SeasonSoFar(props: OwnSeasonProps): ReactElement | null {
  const table = useOnDemand(loadTable, 'season');
  return table && <table.default {...props} />;
}

function Choosing(props: NextGameProps): ReactElement | null {
  const dialog = useOnDemand(loadDialog, 'season');
  return dialog && <dialog.default {...props} />;
}

export function NextGameButton({ token, stage }: Pick<NextGameProps, 'token' | 'stage'>): ReactElement {
  const { t } = useTranslation();
  const [choosing, setChoosing] = useState(false);
  const title = t(stage === 'lobby' ? 'again.instead' : 'again.next');
  return (
    <>
      <Button tone={stage === 'revealed' ? 'plain' : 'quiet'} icon="skip" onPress={() => setChoosing(true)}>
        {title}
      </Button>
      {choosing && <Choosing token={token} stage={stage} title={title} onClose={() => setChoosing(false)} />}
    </>
  );
}
