// C5: which instruments a device shows.
import type { Author, Role } from '../../../rules/model/crew.ts';
import type { CrewView, SeatView } from '../../../views/types.ts';
import { OFFICERS, type Tab } from '../frame/layout.ts';

/** What an invented job can pick from. */
export const PICKABLE = ['chart', 'power', ...OFFICERS] as const;
export type Pickable = (typeof PICKABLE)[number];

export const INSTRUMENTS = ['command', ...PICKABLE] as const;
export type Instrument = (typeof INSTRUMENTS)[number];

/** Each instrument's own officer, and then those to whom it falls while that seat is empty. */
const HEIRS: Readonly<Record<Pickable, readonly Role[]>> = {
  chart: ['navigator', 'commander', 'engineer'],
  power: ['engineer', 'commander', 'navigator'],
  science: ['science', 'engineer', 'commander', 'navigator'],
  tactical: ['tactical', 'engineer', 'commander', 'navigator'],
  strategic: ['strategic', 'navigator', 'commander', 'engineer'],
  explorer: ['explorer', 'commander', 'engineer', 'navigator'],
};

type Room = Pick<CrewView, 'seats' | 'status' | 'turn' | 'masterless' | 'awaited'>;

/** A sleeping phone keeps its seat quietly, until the crew needs it: on turn, or held up with no Master to help. */
export function rolesPresent(room: Room): Role[] {
  const heldUp = room.status === 'paused' || (room.awaited !== null && room.awaited.attendance !== 'present');
  const needed = room.turn !== null || (room.masterless && heldUp);
  return room.seats.filter(({ online }) => online || !needed).flatMap(({ roles }) => roles);
}

/** The Master, who has no seat, sees them all. An instrument with no heir aboard is everybody's. */
export function instrumentsOf(
  room: Room & Pick<CrewView, 'ownInstruments'>,
  seat: SeatView | null,
  held: readonly Author[],
): readonly Instrument[] {
  if (!seat) return INSTRUMENTS;
  if (!room.ownInstruments) return jobOf(seat) === null ? INSTRUMENTS : PICKABLE;
  const present = [...held, ...rolesPresent(room)];
  return INSTRUMENTS.filter((instrument) => {
    if (instrument === 'command') return held.includes('commander');
    const heir = HEIRS[instrument].find((role) => present.includes(role));
    return heir === undefined || held.includes(heir);
  });
}

/** The invented job that has a station of its own. A commander's title is only a title. */
export function jobOf(seat: SeatView | null): string | null {
  return seat && !seat.roles.includes('commander') ? seat.title : null;
}

/** What a wide screen keeps in sight beside its tabs. */
export type Panes = 'both' | 'chart' | 'none';

export function panesOf(instruments: readonly Instrument[], wide: boolean): Panes {
  if (!wide || !instruments.includes('chart')) return 'none';
  return instruments.includes('power') ? 'both' : 'chart';
}

/** Only a whole bridge has a tab for the rules. The others keep them with the log. */
export function tabsOf(instruments: readonly Instrument[], panes: Panes, hasJob: boolean): Tab[] {
  const has = (instrument: Instrument): boolean => instruments.includes(instrument);
  const shown: readonly (readonly [Tab, boolean])[] = [
    ['chart', has('chart') && panes === 'none'],
    ['power', has('power') && panes !== 'both'],
    ['command', has('command')],
    ['job', hasJob],
    ['officers', OFFICERS.some(has)],
    ['radio', true],
    ['log', true],
    ['rules', has('chart') && has('power')],
  ];
  return shown.flatMap(([tab, isShown]) => (isShown ? [tab] : []));
}
