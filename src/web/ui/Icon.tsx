import type { ReactElement } from 'react';

const RING = 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0';
const SPEAKER = 'M4 9v6h4l5 4V5L8 9Z';

const PATHS = {
  check: 'm4 12.5 5 5L20 6.5',
  close: 'M6 6l12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
  back: 'M20 12H4M10 6l-6 6 6 6',
  next: 'm9 6 6 6-6 6',
  ring: RING,
  info: `${RING}M12 11v6M12 7.5v.01`,
  warning: 'M12 3 22 20H2ZM12 10v4M12 17v.01',
  clock: `${RING}M12 7v5l3 2`,
  chart: `${RING}M12 12l6-6M7.5 12a4.5 4.5 0 1 0 4.5-4.5`,
  ship: 'M12 3l7 18-7-4-7 4Z',
  radio: 'M12 12v9M8.5 8a5 5 0 0 0 0 7M15.5 8a5 5 0 0 1 0 7M5.5 5a9 9 0 0 0 0 13M18.5 5a9 9 0 0 1 0 13',
  log: 'M5 6h14M5 12h14M5 18h9',
  sound: `${SPEAKER}M16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M17 9.5l5 5M22 9.5l-5 5`,
  play: 'M7 4.5v15L19 12Z',
  pause: 'M8 5v14M16 5v14',
  skip: 'M6 5v14l10-7ZM19 5v14',
  reorder: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  undo: 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  eye: 'M2 12q10-14 20 0-10 14-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  edit: 'M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4',
  message: 'M3 5h18v12H10l-5 4v-4H3Z',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  door: 'M6 21V3h12v18M3 21h18M14 12v.01',
  phone: 'M7 2.5h10v19H7ZM11 18h2',
  bell: 'M4 18h16l-2-3v-5a6 6 0 0 0-12 0v5ZM10 21h4',
  enlarge: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  book: 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14',
  chip: 'M6 6h12v12H6ZM10 10h4v4h-4ZM9 2v4M15 2v4M9 18v4M15 18v4M2 9h4M2 15h4M18 9h4M18 15h4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  crew: 'M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 21a7 6.5 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 7M18 15a6.5 6.5 0 0 1 4 6',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0ZM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  upload: 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: Readonly<{ name: IconName }>): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
