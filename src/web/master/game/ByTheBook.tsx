import type { ReactElement } from 'react';
import type { TableSettings } from '../../../rules/model/world.ts';
import { besideTheBook, BY_THE_BOOK, isByTheBook, OFF_THE_BOOK } from '../../../rules/turns/by-the-book.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { useSinglePress } from '../../ui/presses.ts';
import { useConsole } from '../context.ts';

type Props = Readonly<{
  /** As the Master sees it, with any changes that are not saved yet. */
  table: TableSettings;
  onSet?: (settings: Partial<TableSettings>) => void;
}>;

/** By the Master's token. After a reload, or on another device, leaving the book gives the usual settings. */
const replaced = new Map<string, Partial<TableSettings>>();

/** One tap sets the table as the rulebook has it, and another takes that back. */
export function ByTheBook({ table, onSet }: Props): ReactElement {
  const { t } = useTranslation();
  const { token, send } = useConsole();
  const on = isByTheBook(table);
  useSinglePress(String(on));

  async function toggle(): Promise<void> {
    if (!on) replaced.set(token, besideTheBook(table));
    const settings = on ? (replaced.get(token) ?? OFF_THE_BOOK) : BY_THE_BOOK;
    const leaving = replaced.has(token) ? 'restored' : 'left';
    if (await send({ type: 'settings', settings }, t(`playing.book.${on ? leaving : 'set'}`))) onSet?.(settings);
  }

  return (
    <div className="by-the-book">
      <Button icon={on ? 'check' : 'book'} aria-pressed={on} onPress={() => void toggle()}>
        {t('playing.book.label')}
      </Button>
      <p className="field-hint">{t('playing.book.hint')}</p>
    </div>
  );
}
