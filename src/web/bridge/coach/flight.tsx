// The first flight of somebody who waits in the lobby.
import { type ReactElement, useEffect } from 'react';
import { request } from '../../client/http.ts';
import { commonTranslation, useTranslation } from '../../client/language.ts';
import { recall, remember, tagOf, useRemembered } from '../../client/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { useSinglePress } from '../../ui/presses.ts';
import { toast } from '../../ui/Toasts.tsx';

function keyOf(seatsToken: string): string {
  return `bridge.${tagOf(seatsToken)}.flight`;
}

function leaveFlight(seatsToken: string): void {
  remember(keyOf(seatsToken), '');
}

function recallFrom(seatsToken: string): void {
  if (recall(keyOf(seatsToken))) toast(commonTranslation()('learning.flight.recalled'));
  leaveFlight(seatsToken);
}

/** The token of the flight that this device is on, for as long as its seat `waits`. */
export function useFlight(seatsToken: string, waits: boolean): string | null {
  const [flight] = useRemembered(keyOf(seatsToken));
  useSinglePress(flight);
  useEffect(() => {
    if (!waits) recallFrom(seatsToken);
  }, [waits, seatsToken]);
  return waits && flight ? flight : null;
}

export function FlightButton({ token }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation();
  async function takeOff(): Promise<void> {
    const answer = await request<Readonly<{ token: string }>>('/api/flight', { token, body: {} });
    if (answer.ok) remember(keyOf(token), answer.value.token);
    else toast(answer.error.message, 'warn');
  }
  return (
    <Button icon="ship" onPress={() => void takeOff()}>
      {t('learning.flight.open')}
    </Button>
  );
}

/** For a flight that the server no longer has: the game has begun, or the server has started again. */
export function FlightGone({ home }: Readonly<{ home: string }>): null {
  useEffect(() => recallFrom(home), [home]);
  return null;
}

export function BackAboard({ home, tone }: Readonly<{ home: string; tone?: 'primary' }>): ReactElement {
  const { t } = useTranslation();
  return (
    <Button tone={tone} icon="back" onPress={() => leaveFlight(home)}>
      {t('learning.flight.back')}
    </Button>
  );
}
