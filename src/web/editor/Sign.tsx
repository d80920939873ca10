import type { ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';

const PATHS = {
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  download: 'M12 4v12M7 11l5 5 5-5M4 16v4h16v-4',
  folder: 'M3 19V5h6l2 3h10v11Z',
  bars: 'M4 20h16M7 16v-5M12 16V5M17 16V9',
  die: 'M4 4h16v16H4ZM8.5 8.5v.01M15.5 8.5v.01M12 12v.01M8.5 15.5v.01M15.5 15.5v.01',
} as const;

type SignName = keyof typeof PATHS;

/** The icons that only the editor has. */
export function Sign({ name }: Readonly<{ name: SignName }>): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function SignButton(props: Readonly<{ sign: SignName; label: string; onPress: () => void }>): ReactElement {
  const { sign, label, onPress } = props;
  return (
    <Button tone="quiet" className="sign-button" aria-label={label} onPress={onPress}>
      <span title={label}>
        <Sign name={sign} />
      </span>
    </Button>
  );
}
