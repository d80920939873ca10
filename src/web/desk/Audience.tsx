import { type ReactElement, useState } from 'react';
import { VERDICTS } from '../../rules/model/news.ts';
import type { CrewView } from '../../views/types.ts';
import { crewName } from '../../words/names.ts';
import { masterSender } from '../master/sender.ts';
import { Button } from '../ui/Button.tsx';
import type { Send } from '../client/live/commands.ts';
import { Countdown } from '../ui/game/Countdown.tsx';
import { useTranslation } from '../client/language.ts';
import { useOnDemand } from '../client/useOnDemand.ts';
import { Notice } from '../ui/Notice.tsx';
import { useJustShown, useSinglePress } from '../ui/presses.ts';
import { Standby } from '../ui/status.tsx';
import { tagOf } from '../client/storage.ts';
import { useLive } from '../client/live/useLive.ts';
import { downloadPdf } from './download.ts';
import { OrderLine } from './OrderLine.tsx';
import { Radio } from './Radio.tsx';
import { SealedOrder } from './SealedOrder.tsx';
import { Sheet } from './Sheet.tsx';
import type { Standing } from './standing.ts';
import { sheetQuery, useSheet } from './useSheet.ts';

const loadBridge = (): Promise<typeof import('../bridge/Bridge.tsx')> => import('../bridge/Bridge.tsx');

function Helm({ token, ship }: Readonly<{ token: string; ship: string }>): ReactElement | null {
  const code = useOnDemand(loadBridge);
  return code && <code.Bridge token={token} ship={ship} helm />;
}

function Questions({ questions, send }: Pick<Standing, 'questions'> & Readonly<{ send: Send }>): ReactElement[] {
  const { t } = useTranslation();
  const justShown = useJustShown(questions.map(({ id }) => id).join());
  return questions.map(({ id, text }) => (
    <fieldset key={id} className="row">
      <legend>
        <q>{text}</q>
      </legend>
      {VERDICTS.map((verdict) => (
        <Button
          key={verdict}
          preventFocusOnPress
          isPending={justShown}
          onPress={() => void send({ type: 'answer', request: id, verdict }, null)}
        >
          {t(`terms.verdict.${verdict}`)}
        </Button>
      ))}
    </fieldset>
  ));
}

function Crib(): ReactElement {
  const { t } = useTranslation('desk');
  return (
    <section className="desk-crib" aria-label={t('desk.words')}>
      <h2 className="caption">{t('desk.words')}</h2>
      {(['move', 'power', 'action', 'signals'] as const).map((part) => (
        <p key={part}>{t(`desk.crib.${part}`)}</p>
      ))}
      <p className="dim">{t('desk.cribNote')}</p>
    </section>
  );
}

type Props = Readonly<{ token: string; standing: Standing; onLeave: () => void }>;

/** One navigator at the desk. Whatever it shows comes from that crew's own view and sheet. */
export function Audience({ token, standing, onLeave }: Props): ReactElement {
  const { t } = useTranslation('desk');
  const { ship, phase, turn } = standing;
  const { view, log, ended } = useLive<CrewView>(token, ship);
  const sheet = useSheet(token, standing, log.length);
  const send = masterSender(token);
  const [tappedTurn, setTappedTurn] = useState<string | null>(null);
  const onTurn = phase === 'collect' || phase === 'order';
  const tapping = onTurn && tappedTurn === turn?.id;
  useSinglePress(`${phase} ${tapping}`);
  const leave = (
    <Button icon="close" onPress={onLeave}>
      {t('desk.leave')}
    </Button>
  );
  if (ended) return <Standby title={t('lost.shipGone')}>{leave}</Standby>;
  if (!view || !sheet) return <Standby title={t('ui.connecting')}>{leave}</Standby>;

  const carried = (upTo: number | null): unknown => upTo !== null && send({ type: 'carried', ship, upTo }, null);
  const collect = (): unknown => phase === 'collect' && send({ type: 'collect', turn: turn?.id }, null);
  const call = (): ReturnType<Send> => send({ type: 'callTurn', turn: turn?.id }, null);
  const stage = phase === 'call' && sheet.sealed ? 'callSealed' : phase;
  const maySeal = phase === 'done' && view.seals && !view.seal && view.status !== 'over';
  const wording = (part: 'go' | 'hint'): string =>
    turn?.timed === false && (stage === 'call' || stage === 'collect')
      ? t(`desk.untimed.${stage}.${part}`)
      : t(`desk.${part}.${stage}`);
  const hint = [wording('hint'), maySeal && t('desk.hint.seal')].filter(Boolean).join(' ');
  const draw = view.reserve?.draw ?? 0;
  // A sheet cannot have been copied before it has come.
  const seen = sheet.phase === phase || (phase === 'done' && sheet.colour === 'white');
  const steps = {
    resume: () => send({ type: 'resume' }, null),
    // News that came while the Master was walking is not on the copy, and so still waits.
    call: async () => (await call()) && carried(sheet.firstUpTo),
    callSealed: call,
    collect,
    done: () => {
      // A sealed order may go while the desk is open, and its new white sheet must not pass for copied.
      carried(sheet.wasSealed ? sheet.firstUpTo : sheet.upTo);
      onLeave();
    },
  };
  const due = view.status === 'paused' && phase !== 'done' ? 'resume' : stage;
  const step =
    due === 'order'
      ? null
      : {
          label: due === 'resume' ? t('desk.go.resume') : wording('go'),
          take: steps[due],
          waits: !seen && due !== 'collect' && due !== 'resume',
        };

  return (
    <div className="desk" data-tapping={tapping}>
      <header className="row">
        {!tapping && <h1>{crewName(view.ship, t)}</h1>}
        {!tapping && turn && <Countdown clock={turn} viewAt={standing.viewAt} className="desk-clock" />}
        <div className="row">
          {phase === 'collect' && !tapping && draw > 0 && (
            <Button
              preventFocusOnPress
              icon="clock"
              onPress={() => void send({ type: 'moreTime', as: ship, turn: turn?.id }, null)}
            >
              {t('desk.moreTime', { seconds: draw })}
            </Button>
          )}
          {onTurn && (
            <Button
              icon={tapping ? 'log' : 'chart'}
              onPress={() => {
                collect();
                setTappedTurn(tapping ? null : (turn?.id ?? null));
              }}
            >
              {t(tapping ? 'desk.type' : 'desk.tap')}
            </Button>
          )}
          {!tapping && (
            <Button preventFocusOnPress onPress={() => void downloadPdf(token, 'sheet', sheetQuery(standing))}>
              {t('desk.print')}
            </Button>
          )}
          {leave}
        </div>
      </header>
      {tapping ? (
        <div className="desk-bridge">
          <Helm token={token} ship={ship} />
        </div>
      ) : (
        <main>
          <Sheet lines={sheet} practice={view.practice} />
          <div className="stack">
            {view.pauseReason && <Notice tone="warn">{t(`terms.pause.${view.pauseReason}`)}</Notice>}
            <OrderLine
              view={view}
              standing={standing}
              memory={`line.${tagOf(token)}.${ship}`}
              send={send}
              hint={hint}
              step={step}
            />
            <SealedOrder view={view} ship={ship} send={send} />
            <Questions questions={standing.questions} send={send} />
            {phase !== 'call' && <p className="dim">{t('desk.questionsLeft', { left: view.questionsLeft })}</p>}
            <Radio standing={standing} view={view} log={log} memory={`radio.${tagOf(token)}.${ship}`} send={send} />
            <Crib />
          </div>
        </main>
      )}
    </div>
  );
}
