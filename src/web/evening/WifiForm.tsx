import { type ReactElement, useState } from 'react';
import { isWifiName, isWifiPassword, type Wifi, WIFI_LIMITS } from '../../protocol/venue.ts';
import { request } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { hostToken } from '../client/storage.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/fields.tsx';
import { WifiCode } from '../ui/game/WifiCode.tsx';
import { toast } from '../ui/Toasts.tsx';

type Props = Readonly<{ wifi: Wifi | null; onChange: () => void }>;

/** A phone would capitalise or correct what must be typed exactly. */
const AS_TYPED = { autoCorrect: 'off', spellCheck: 'false' } as const;

async function store(wifi: Wifi | null): Promise<boolean> {
  const sent = wifi ? ({ method: 'PUT', body: wifi } as const) : ({ method: 'DELETE' } as const);
  const answer = await request('/api/venue/wifi', { token: hostToken(), ...sent });
  if (!answer.ok) toast(answer.error.message, 'warn');
  return answer.ok;
}

function Fields({ wifi, onChange }: Props): ReactElement {
  const { t } = useTranslation('evening');
  const [name, setName] = useState(wifi?.name ?? '');
  const [password, setPassword] = useState(wifi?.password ?? '');
  const [tried, setTried] = useState(false);

  async function save(): Promise<void> {
    setTried(true);
    if (isWifiName(name) && isWifiPassword(password) && (await store({ name, password }))) onChange();
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <p className="dim">{t('venue.wifi.lead')}</p>
      <TextField
        {...AS_TYPED}
        label={t('venue.wifi.name')}
        hint={t('venue.wifi.nameHint')}
        value={name}
        onChange={setName}
        error={name === '' || isWifiName(name) ? null : t('venue.wifi.longName')}
      />
      <TextField
        {...AS_TYPED}
        label={t('venue.wifi.password')}
        hint={t('venue.wifi.passwordHint')}
        value={password}
        onChange={setPassword}
        error={tried && !isWifiPassword(password) ? t('venue.wifi.badPassword', WIFI_LIMITS.password) : null}
      />
      <Button type="submit" isDisabled={name === ''}>
        {t('venue.wifi.save')}
      </Button>
    </form>
  );
}

/** The Wi-Fi's QR code. Only a tab that has the host's token can set it. */
export function WifiForm({ wifi, onChange }: Props): ReactElement {
  const { t } = useTranslation('evening');
  const [changing, setChanging] = useState(false);
  const changed = (): void => {
    setChanging(false);
    onChange();
  };
  if (!hostToken()) return wifi ? <WifiCode wifi={wifi} /> : <p className="dim">{t('venue.wifi.hostOnly')}</p>;
  if (!wifi || changing) return <Fields wifi={wifi} onChange={changed} />;
  return (
    <>
      <WifiCode wifi={wifi} />
      <div className="row">
        <Button tone="quiet" icon="edit" onPress={() => setChanging(true)}>
          {t('venue.wifi.change')}
        </Button>
        <Button tone="quiet" icon="close" onPress={() => void store(null).then(onChange)}>
          {t('venue.wifi.forget')}
        </Button>
      </div>
    </>
  );
}
