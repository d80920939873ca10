import { type ReactElement, useState } from 'react';
import type { OwnSeason as Answer } from '../../protocol/seasons.ts';
import { useTranslation } from '../client/language.ts';
import { useFetched } from '../client/useFetched.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SeasonTable } from './SeasonTable.tsx';

/** The host may put the game in a season while the table is on show. */
const EVERY_MS = 5000;

/** One that is `folded` waits behind a button, for a page with no room to spare. */
export type OwnSeasonProps = Readonly<{ token: string; folded?: boolean }>;

/** The table of the season that a token's game is in, if any. */
export default function OwnSeason({ token, folded }: OwnSeasonProps): ReactElement | null {
  const { t } = useTranslation('season');
  const [open, setOpen] = useState(false);
  const answer = useFetched<Answer>('/api/season', { token, everyMs: EVERY_MS });
  if (!answer?.ok || !answer.value.table) return null;
  const table = <SeasonTable table={answer.value.table} />;
  if (!folded) return table;
  return (
    <>
      <Button icon="log" onPress={() => setOpen(true)}>
        {t('season.table.title')}
      </Button>
      {open && (
        <Dialog title={t('season.table.title')} onClose={() => setOpen(false)}>
          {table}
        </Dialog>
      )}
    </>
  );
}
