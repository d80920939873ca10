import { type ReactElement, useState } from 'react';
import { useConsole } from '../master/context.ts';
import { useAddress } from '../master/rooms/Address.tsx';
import { KitPrinter } from '../master/rooms/KitPrinter.tsx';
import { roomName } from '../master/ships.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { useTranslation } from '../client/language.ts';
import { navigate } from '../client/navigation.ts';
import { QrCode } from '../ui/game/QrCode.tsx';
import { downloadPdf } from './download.ts';
import './paper.css';

export function OpenDesk(): ReactElement {
  const { t } = useTranslation('master');
  const { token } = useConsole();
  return (
    <Button tone="primary" icon="edit" onPress={() => navigate(`/desk#${token}`)}>
      {t('paper.desk')}
    </Button>
  );
}

function Crews({ url }: Readonly<{ url: string }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, send } = useConsole();
  const [displayed, setDisplayed] = useState<string | null>(null);
  const rooms = view.rooms.map((room) => ({
    ...room,
    name: roomName(view, room.ship, t),
    paper: view.things.some((thing) => thing.id === room.ship && 'paper' in thing && thing.paper),
    link: new URL(`/screen#${room.displayToken}`, url).href,
  }));
  const switchAll = (on: boolean): void => {
    for (const { ship, paper } of rooms) if (paper !== on) void send({ type: 'paper', ship, on }, null);
  };
  return (
    <section className="paper-crews" aria-label={t('paper.crews')}>
      <h3 className="caption">{t('paper.crews')}</h3>
      <p className="field-hint">{t('paper.about')}</p>
      <Checkbox checked={rooms.every(({ paper }) => paper)} onChange={switchAll}>
        <b>{t('paper.all')}</b>
      </Checkbox>
      {rooms.map(({ ship, name, paper, link }) => (
        <div key={ship} className="row">
          <Checkbox checked={paper} onChange={(on) => void send({ type: 'paper', ship, on }, null)}>
            {name}
          </Checkbox>
          <Button
            tone="quiet"
            aria-label={`${t('paper.display')}: ${name}`}
            aria-expanded={displayed === ship}
            onPress={() => setDisplayed(displayed === ship ? null : ship)}
          >
            {t('paper.display')}
          </Button>
          {displayed === ship && (
            <div className="paper-display">
              <QrCode link={link} label={`${t('paper.display')}: ${name}`} />
              <p>{t('paper.aboutDisplay', { ship: name })}</p>
              <a href={link} target="_blank" rel="noreferrer">
                {link}
              </a>
            </div>
          )}
        </div>
      ))}
    </section>
  );
}

/** T7, on the Master's console: who plays on paper, the way to the desk, and what there is to print. */
export function PaperDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { token, close } = useConsole();
  const url = useAddress()?.url ?? location.origin;
  return (
    <Dialog title={t('paper.title')} size="wide" onClose={close} actions={<OpenDesk />}>
      <Crews url={url} />
      <KitPrinter />
      <Button onPress={() => void downloadPdf(token, 'position')}>{t('paper.position')}</Button>
      <p className="field-hint">{t('paper.aboutPrinting')}</p>
    </Dialog>
  );
}
