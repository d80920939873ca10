import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type ReactElement, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { LONGEST, MOST_SCENARIO_BYTES } from '../../protocol/limits.ts';
import type { Whereabouts } from '../../protocol/links.ts';
import type { Leaving, NextChoices, NextGameRequest } from '../../protocol/next-game.ts';
import { usualSeasonName } from '../../words/season.ts';
import { request } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { moveOn } from '../client/live/onward.ts';
import { useFetched } from '../client/useFetched.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Checkbox, TextField } from '../ui/fields.tsx';
import { CrewsChoice } from '../ui/game/CrewsChoice.tsx';
import { PaceChoice } from '../ui/game/PaceChoice.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Evenings, likeliest, nearestCrews } from './Evenings.tsx';
import { Leavers } from './Leavers.tsx';

/** In a `lobby`, the next game takes this one's place. */
export type NextGameProps = Readonly<{
  token: string;
  stage: 'lobby' | 'unrevealed' | 'revealed';
  title: string;
  onClose: () => void;
}>;
type OwnFile = Readonly<{ name: string; text: string }>;

/** A large scenario of the Master's own takes a while to check. */
const PATIENCE_MS = 60_000;

function Choosing({
  token,
  stage,
  title,
  onClose,
  choices,
}: NextGameProps & Readonly<{ choices: NextChoices }>): ReactElement {
  const { t } = useTranslation('season');
  const [evening, setEvening] = useState(() => likeliest(choices.evenings, choices.crews.length));
  const [file, setFile] = useState<OwnFile | null>(null);
  const [wantedCrews, setWantedCrews] = useState<number | null>(null);
  const [pace, setPace] = useState(choices.pace);
  const [leaving, setLeaving] = useState<readonly Leaving[]>([]);
  const [changing, setChanging] = useState(false);
  const [keepsScore, setKeepsScore] = useState(false);
  const usualName = usualSeasonName(t);
  const [seasonName, setSeasonName] = useState(usualName);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  const staying = choices.crews.length - leaving.length;
  const people = choices.crews.filter((crew) => crew.people).length;
  const ships = evening && nearestCrews(evening, wantedCrews ?? staying);
  const surplus = ships === null ? 0 : people - leaving.length - ships;

  async function pick(picked: File | undefined): Promise<void> {
    // One byte too many is enough for the server to refuse it.
    const bytes = await picked
      ?.slice(0, MOST_SCENARIO_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    setProblem(bytes === null ? t('season.next.unreadable') : null);
    if (!picked || !bytes) return;
    setFile({ name: picked.name, text: legacyHookDecode(bytes) });
    setEvening(null);
  }

  async function go(): Promise<void> {
    const body: NextGameRequest = {
      ...(evening ? { evening: evening.name ?? undefined, crews: ships ?? undefined } : { scenario: file?.text }),
      pace,
      leaving: [...leaving],
      ...(keepsScore && { season: seasonName.trim() || usualName }),
    };
    setBusy(true);
    const answer = await request<Whereabouts>('/api/next', { token, body, patienceMs: PATIENCE_MS });
    setBusy(false);
    // The page follows by itself, as every other does.
    if (answer.ok) onClose();
    else setProblem(answer.error.message);
  }

  const actions = (
    <Button tone="primary" icon="skip" isPending={busy} isDisabled={surplus > 0} onPress={() => void go()}>
      {t('season.next.go')}
    </Button>
  );
  return (
    <Dialog title={title} size="wide" onClose={onClose} actions={actions}>
      <p className="dim">{t('season.next.lead')}</p>
      {stage === 'unrevealed' && <Notice tone="warn">{t('season.next.unrevealed')}</Notice>}
      {choices.season === null ? (
        <Checkbox checked={keepsScore} onChange={setKeepsScore}>
          {t('season.next.keepScore')}
        </Checkbox>
      ) : (
        <Notice tone="good">{t('season.next.counts', { name: choices.season })}</Notice>
      )}
      {keepsScore && (
        <TextField
          label={t('season.next.seasonName')}
          maxLength={LONGEST.name}
          value={seasonName}
          onChange={setSeasonName}
        />
      )}
      <Evenings
        evenings={choices.evenings}
        crews={ships ?? staying}
        pace={pace}
        value={evening}
        onChange={setEvening}
      />
      <FileTrigger onSelect={(files) => void pick(files?.[0])}>
        <Button tone={evening ? 'quiet' : 'plain'} icon={evening ? 'upload' : 'check'} className="next-aside">
          {!evening && file ? file.name : t('season.next.file')}
        </Button>
      </FileTrigger>
      {evening && ships !== null && <CrewsChoice range={evening.crewRange} value={ships} onChange={setWantedCrews} />}
      {ships !== null && ships > staying && <Notice>{t('season.next.spare', { count: ships - staying })}</Notice>}
      {surplus > 0 && (
        <Notice tone="warn" sought>
          {t('season.next.surplus', { count: surplus })}
        </Notice>
      )}
      {changing || surplus > 0 || leaving.length > 0 ? (
        <Leavers crews={choices.crews} leaving={leaving} onChange={setLeaving} />
      ) : (
        people > 1 && (
          <Button tone="quiet" icon="crew" className="next-aside" onPress={() => setChanging(true)}>
            {t('season.next.changes')}
          </Button>
        )
      )}
      <PaceChoice value={pace} onChange={setPace} />
      {problem && (
        <Notice key={problem} tone="warn" role="alert" sought>
          {problem}
        </Notice>
      )}
    </Dialog>
  );
}

export default function NextGameDialog(props: NextGameProps): ReactElement {
  const { token, title, onClose } = props;
  const { t } = useTranslation('season');
  const choices = useFetched<NextChoices>('/api/next/choices', { token, patienceMs: PATIENCE_MS });
  const next = choices?.ok ? choices.value.next : null;
  if (choices?.ok && !next) return <Choosing {...props} choices={choices.value} />;
  return (
    <Dialog title={title} onClose={onClose}>
      {!choices && <p className="dim">{t('ui.connecting')}</p>}
      {choices && !choices.ok && <Notice tone="warn">{choices.error.message}</Notice>}
      {next && (
        <>
          <p>{t('season.next.made')}</p>
          <Button tone="primary" icon="skip" onPress={() => moveOn(next)}>
            {t('season.next.follow')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
