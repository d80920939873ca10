import type { ReactElement } from 'react';
import type { TableSettings } from '../../../rules/model/world.ts';
import { BY_THE_BOOK, isByTheBook, OFF_THE_BOOK } from '../../../rules/turns/by-the-book.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';

type Props = Readonly<{
  /** As the Master sees it, with any changes that are not saved yet. */
  table: TableSettings;
  onSet?: (settings: Partial<TableSettings>) => void;
}>;

/** One tap sets the table as the rulebook has it, and another takes that back. */
export function ByTheBook({ table, onSet }: Props): ReactElement {
  const { t } = useTranslation();
  const { send } = useConsole();
  const on = isByTheBook(table);

  async function toggle(): Promise<void> {
    const settings = on ? OFF_THE_BOOK : BY_THE_BOOK;
    if (await send({ type: 'settings', settings }, t(`playing.book.${on ? 'left' : 'set'}`))) onSet?.(settings);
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
