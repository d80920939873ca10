import { useRemembered } from '../../client/storage.ts';
import { useAboard } from '../context.ts';
import { type Instrument, instrumentsOf, jobOf, PICKABLE, type Pickable } from './instruments.ts';

export type Outfit = Readonly<{
  /** Those that come with this device's seats. */
  instruments: readonly Instrument[];
  /** An invented job, and the instruments that it has picked on this device. */
  job: string | null;
  picks: readonly Pickable[];
  setPicks: (picks: readonly Pickable[]) => void;
  has: (instrument: Instrument) => boolean;
}>;

export function useOutfit(): Outfit {
  const { view, seat, held, memory } = useAboard();
  const [picked, setPicked] = useRemembered(`${memory}.picks`);
  const instruments = instrumentsOf(view, seat, held);
  const job = jobOf(seat);
  const picks = job === null ? [] : PICKABLE.filter((one) => picked.split(' ').includes(one));
  return {
    instruments,
    job,
    picks,
    setPicks: (next) => setPicked(next.join(' ')),
    has: (instrument) => [...instruments, ...picks].includes(instrument),
  };
}
