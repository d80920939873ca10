import type { Occasion } from '../../../views/occasion.ts';
import { useFetched } from '../../client/useFetched.ts';
import { useLaptopsAddress } from '../../evening/useVenue.ts';
import type { Address } from '../../ui/game/Address.tsx';
import { useConsole } from '../context.ts';

/** Null until the server has said. */
export function useAddress(): Address | null {
  return useLaptopsAddress(useConsole().token);
}

/** Likewise. */
export function useOccasion(): Occasion | null {
  const answer = useFetched<Occasion>('/api/occasion', { token: useConsole().token });
  return answer?.ok ? answer.value : null;
}
