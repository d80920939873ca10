import type { ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { useConsole } from './context.ts';

const LOOKS = {
  notes: ['book', 'master.notes.open'],
  rooms: ['door', 'master.rooms.title'],
  paper: ['edit', 'paper.title'],
  settings: ['settings', 'master.settings.open'],
  clocks: ['clock', 'master.clocks.title'],
  duties: ['crew', 'duties.open'],
  screens: ['enlarge', 'screen.links.title'],
  ownPhone: ['phone', 'master.ownPhone.title'],
} as const;

type Props = Readonly<{ type: keyof typeof LOOKS; label?: string }>;

/** A menu's way to one of the console's dialogs. */
export function PopupButton({ type, label }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { open } = useConsole();
  const [icon, usualLabel] = LOOKS[type];
  return (
    <Button tone="quiet" icon={icon} onPress={() => open({ type })}>
      {label ?? t(usualLabel)}
    </Button>
  );
}
