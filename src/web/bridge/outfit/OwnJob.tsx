import { type ReactElement, useState } from 'react';
import type { Translate } from '../../../words/translate.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Station } from '../Station.tsx';
import { PICKABLE, type Pickable } from './instruments.ts';
import { Pages } from './Pages.tsx';
import { useOutfit } from './useOutfit.ts';

/** Few enough that the job still needs the others. */
const MOST_PICKS = 2;

export function instrumentName(instrument: Pickable, t: Translate<'bridge'>): string {
  return t(
    instrument === 'chart' || instrument === 'power' ? `bridge.tab.${instrument}` : `officers.desk.${instrument}`,
  );
}

function Picker({ job, onDone }: Readonly<{ job: string; onDone: () => void }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { picks, setPicks } = useOutfit();
  const [ticked, setTicked] = useState(picks);

  function done(): void {
    setPicks(ticked);
    onDone();
  }

  return (
    <Station>
      <Panel title={job} className="picker">
        <p>{t('officers.job.pick')}</p>
        {PICKABLE.map((one) => (
          <Checkbox
            key={one}
            checked={ticked.includes(one)}
            onChange={(on) => setTicked(on ? [...ticked, one].slice(-MOST_PICKS) : ticked.filter((old) => old !== one))}
          >
            <b>{instrumentName(one, t)}</b> <small className="dim">{t(`officers.job.shows.${one}`)}</small>
          </Checkbox>
        ))}
        <Button tone="primary" isDisabled={ticked.length === 0} onPress={done}>
          {t('officers.job.done')}
        </Button>
      </Panel>
    </Station>
  );
}

type Props = Readonly<{
  job: string;
  /** Undefined until the job has picked any. */
  open: Pickable | undefined;
  onOpen: (instrument: Pickable) => void;
  /** The open instrument. */
  children: ReactElement | undefined;
}>;

/** C3: an invented job's station, made of the instruments that it picks. */
export function OwnJob({ job, open, onOpen, children }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const { picks } = useOutfit();
  const [picking, setPicking] = useState(false);
  if (picking || !open) return <Picker job={job} onDone={() => setPicking(false)} />;
  return (
    <Pages
      label={job}
      pages={picks.map((id) => ({ id, label: instrumentName(id, t) }))}
      open={open}
      onOpen={onOpen}
      aside={<Button tone="quiet" icon="edit" aria-label={t('officers.job.change')} onPress={() => setPicking(true)} />}
    >
      {children}
    </Pages>
  );
}
