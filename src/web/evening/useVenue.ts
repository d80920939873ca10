import { useState } from 'react';
import type { Addresses } from '../../protocol/api.ts';
import type { Venue } from '../../protocol/venue.ts';
import { useFetched } from '../client/useFetched.ts';
import { type Address, useChosenAddress } from '../ui/game/Address.tsx';

/** The laptop may join the Wi-Fi, and a phone reach it, while the page is open. */
const REFRESH_MS = 2000;

/** For the host or a Master. Null until the server has said. */
export function useLaptopsAddress(token: string): Address | null {
  const answer = useFetched<Addresses>('/api/addresses', { token, everyMs: REFRESH_MS });
  const address = useChosenAddress(answer?.ok ? answer.value.addresses : []);
  return answer && address;
}

/** Likewise, and with a way to ask again at once. */
export function useVenue(token: string): readonly [venue: Venue | null, refresh: () => void] {
  const [edition, setEdition] = useState(0);
  const answer = useFetched<Venue>(`/api/venue?edition=${edition}`, { token, everyMs: REFRESH_MS });
  return [answer?.ok ? answer.value : null, () => setEdition((last) => last + 1)];
}
