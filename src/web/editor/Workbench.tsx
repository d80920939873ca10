import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { START, type Path, type Position } from '../../scenario/faults.ts';
import { isWritten, under } from '../../scenario/spots.ts';
import { useLanguage, useTranslation } from '../client/language.ts';
import { Later } from '../ui/Later.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { type Bench, BenchContext, type Errand } from './bench.ts';
import { Contents } from './Contents.tsx';
import type { Draft } from './drafts.ts';
import { Dropped } from './Dropped.tsx';
import { Faults } from './Faults.tsx';
import { Header } from './Header.tsx';
import { Inspector } from './Inspector.tsx';
import { MapPane } from './map/MapPane.tsx';
import { SourcePane } from './SourcePane.tsx';
import { type Subject, subjectOf } from './subjects.ts';
import { changed } from './text/changes.ts';
import { type History, recorded, redone, undone } from './text/history.ts';
import { readingOf } from './text/reading.ts';
import { sampled, type Sampling } from './text/sample.ts';
import { useDraft } from './useDraft.ts';

type Props = Readonly<{ token: string; draft: Draft; onOpen: (draft: Draft) => void }>;

function firstDifference(a: string, b: string): Position {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  const lines = a.slice(0, length).split('\n');
  return length === 0 ? START : { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

export function Workbench({ token, draft, onOpen }: Props): ReactElement {
  const { t } = useTranslation('editor');
  const language = useLanguage();
  const { history, step, reading: asWritten, broken, title, faults, kept } = useDraft(draft);
  const [sampling, setSampling] = useState<Sampling>({ seed: 0 });
  const reading = useMemo(() => sampled(asWritten, sampling), [asWritten, sampling]);
  const [pane, setPane] = useState<'map' | 'source'>(broken ? 'source' : 'map');
  const [chosen, setChosen] = useState<Subject>(['scenario']);
  const [errand, setErrand] = useState<Errand | null>(null);
  const [field, setField] = useState<Path | null>(null);
  const [caret, setCaret] = useState<Position | null>(null);
  const [loss, setLoss] = useState<Readonly<{ after: History; parts: readonly string[] }> | null>(null);

  function travel(to: History): void {
    step(to);
    setErrand(null);
    if (document.activeElement?.closest('.source') && to !== history) setCaret(firstDifference(to.text, history.text));
  }

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (document.querySelector('[role=dialog]')) return;
      if (event.key === 'Escape') setErrand(null);
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      travel(key === 'y' || event.shiftKey ? redone(history) : undone(history));
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const bench: Bench = {
    reading,
    language,
    faults,
    errand,
    sampling,
    setSampling,
    subject: chosen.length === 1 || isWritten(under(reading.root, ...chosen)) ? chosen : ['scenario'],
    change(changes, typing) {
      if (broken) return;
      step(recorded(history, changed(history.text, changes), typing?.join()));
      setErrand(null);
    },
    revise(revision, picking) {
      if (broken) return;
      const run = picking && `pick ${picking.join()}`;
      const from = run === history.run ? undone(history) : history;
      const { changes, dropped } = revision({
        reading: sampled(readingOf(from.text) ?? asWritten, sampling),
        language,
      });
      const after = changes.length > 0 ? recorded(from, changed(from.text, changes), run) : from;
      step(after);
      setLoss(dropped.length > 0 ? { after, parts: dropped } : null);
      setErrand(null);
    },
    select(subject) {
      setChosen(subject);
      setErrand(null);
    },
    show(path) {
      setChosen(subjectOf(path));
      setField([...path]);
    },
    setErrand(next) {
      setErrand(next);
      if (next) setPane('map');
    },
  };

  function choosePane(next: typeof pane, at: Position | null = null): void {
    setPane(next);
    setCaret(at);
    setErrand(null);
  }

  const panes = [
    { id: 'map', label: t('editor.map.name'), icon: 'chart' },
    { id: 'source', label: t('editor.source'), icon: 'log' },
  ] as const;

  return (
    <BenchContext value={bench}>
      <div className="editor">
        <Header {...{ token, draft, title, history, onOpen }} onTravel={travel} />
        <main className="workbench">
          <Later>
            <Contents locked={broken} />
          </Later>
          <div className="panel workbench-panes">
            {!kept && (
              <Notice tone="warn" role="alert">
                {t('editor.unkept')}
              </Notice>
            )}
            <Tabs className="panes" label={t('editor.panes')} tabs={panes} selected={pane} onSelect={choosePane}>
              {pane === 'map' ? (
                <MapPane locked={broken} />
              ) : (
                <SourcePane
                  text={history.text}
                  wanted={caret}
                  onType={(text, line) => step(recorded(history, text, `line ${line}`))}
                />
              )}
            </Tabs>
            <Faults onLine={(position) => choosePane('source', position)} />
          </div>
          <Later>
            <Inspector wanted={field} locked={broken}>
              {loss?.after === history && <Dropped parts={loss.parts} onUndo={() => travel(undone(history))} />}
            </Inspector>
          </Later>
        </main>
      </div>
    </BenchContext>
  );
}
