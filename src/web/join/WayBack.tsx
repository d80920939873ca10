import type { ReactElement } from 'react';
import type { Invitations } from '../../protocol/api.ts';
import type { CrewView } from '../../views/types.ts';
import { crewName } from '../../words/names.ts';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { SEAT, takeSeat } from '../client/navigation.ts';
import { Panel } from '../ui/Panel.tsx';
import { recall } from '../client/storage.ts';
import { useFetched } from '../client/useFetched.ts';

/** `code` is a room's, or empty if none has been given. */
type Props = Readonly<{ code: string }>;

function Offer({ token, code }: Props & Readonly<{ token: string }>): ReactElement | null {
  const { t } = useTranslation();
  const answer = useFetched<CrewView>('/api/view', { token });
  const own = useFetched<Invitations>('/api/invitations', { token });
  if (!answer?.ok) return null;
  const { ship, title, status } = answer.value;
  const isOwnRoom = own?.ok && own.value.rooms.some((room) => room.code === code.toUpperCase());
  // Last month's seat may be on a ship of the same name, and would pass for the way into tonight's game.
  if (code && !isOwnRoom && status === 'over') return null;
  return (
    <Panel title={t('lobby.back.title')} className="way-back">
      <p className="dim">{title}</p>
      <Button tone="primary" icon="ship" onPress={() => takeSeat(token)}>
        {t('lobby.back.go', { ship: crewName(ship, t) })}
      </Button>
    </Panel>
  );
}

/** Offers the seat that this device last took, for as long as that seat stands. */
export function WayBack({ code }: Props): ReactElement | null {
  const token = recall(SEAT);
  return token ? <Offer token={token} code={code} /> : null;
}
