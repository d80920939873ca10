import type { Addresses } from '../../../protocol/api.ts';
import { type Address, useChosenAddress } from '../../ui/game/Address.tsx';
import { useFetched } from '../../client/useFetched.ts';
import { useConsole } from '../context.ts';

/** The laptop may join the Wi-Fi after the lobby has opened. */
const REFRESH_MS = 5000;

/** Null until the server has said. */
export function useAddress(): Address | null {
  const answer = useFetched<Addresses>('/api/addresses', { token: useConsole().token, everyMs: REFRESH_MS });
  const address = useChosenAddress(answer?.ok ? answer.value.addresses : []);
  return answer && address;
}
