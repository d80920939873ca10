import type { ReactElement } from 'react';
import type { CrewView } from '../../views/types.ts';
import { crewName } from '../../words/names.ts';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { SEAT, takeSeat } from '../client/navigation.ts';
import { Panel } from '../ui/Panel.tsx';
import { recall } from '../client/storage.ts';
import { useFetched } from '../client/useFetched.ts';

/** `joining` is whether a room's code has been given. */
type Props = Readonly<{ joining: boolean }>;

function Offer({ token, joining }: Props & Readonly<{ token: string }>): ReactElement | null {
  const { t } = useTranslation();
  const answer = useFetched<CrewView>('/api/view', { token });
  if (!answer?.ok) return null;
  const { ship, title, status } = answer.value;
  // Last month's seat may be on a ship of the same name, and would pass for the way into tonight's game.
  if (joining && status === 'over') return null;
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
export function WayBack({ joining }: Props): ReactElement | null {
  const token = recall(SEAT);
  return token ? <Offer token={token} joining={joining} /> : null;
}
