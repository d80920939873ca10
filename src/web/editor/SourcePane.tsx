import { memo, type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Position } from '../../scenario/faults.ts';
import { useTranslation } from '../client/language.ts';
import { useBench } from './bench.ts';
import './source.css';

/** Comments and keys, as far as one line tells. It only colours, so a miss does no harm. */
const INK = /((?:^|\s)#.*)|(^[\s-]*|[{,] )(\w+:)(?=\s|$)/;
/** What `split` makes of a line, over and over: plain text, a comment, what leads up to a key, and the key. */
const TAGS = [null, 'i', null, 'b'] as const;
const LONGEST_COLOURED = 400;

const Line = memo(function Line({ text, faulty }: Readonly<{ text: string; faulty: boolean }>): ReactElement {
  const parts = text.length > LONGEST_COLOURED ? [text] : text.split(INK);
  return (
    <div data-faulty={faulty || undefined}>
      {parts.map((part, n) => {
        const Tag = TAGS[n % TAGS.length];
        return Tag && part ? <Tag key={n}>{part}</Tag> : part;
      })}
    </div>
  );
});

type Props = Readonly<{
  text: string;
  /** Where to put the caret, each time it changes. */
  wanted: Position | null;
  onType: (text: string, line: number) => void;
}>;

/** The file itself: a plain text area, laid over its own lines with their numbers and colours. */
export function SourcePane({ text, wanted, onType }: Props): ReactElement {
  const { t } = useTranslation('editor');
  const { faults, reading, subject } = useBench();
  const area = useRef<HTMLTextAreaElement>(null);
  const ink = useRef<HTMLDivElement>(null);
  const faulty = new Set(faults.map(({ line }) => line));
  const chosen = useRef('');

  // The lines of whatever is chosen come into sight, but never from under someone who is typing.
  useLayoutEffect(() => {
    if (chosen.current === subject.join() || document.activeElement === area.current) return;
    chosen.current = subject.join();
    const line = ink.current?.children[reading.positionOf(subject).line - 1];
    if (line instanceof HTMLElement) line.closest('.source')?.scrollTo(0, line.offsetTop - line.offsetHeight);
  }, [reading, subject]);

  useLayoutEffect(() => {
    if (!wanted || !area.current) return;
    const above = area.current.value.split('\n', wanted.line - 1);
    const offset = above.reduce((sum, line) => sum + line.length + 1, wanted.column - 1);
    area.current.focus({ preventScroll: true });
    area.current.setSelectionRange(offset, offset);
    ink.current?.children[wanted.line - 1]?.scrollIntoView({ block: 'center' });
  }, [wanted]);

  return (
    <div className="source">
      <div className="source-sheet">
        <div ref={ink} className="source-ink" aria-hidden="true">
          {text.split('\n').map((line, n) => (
            <Line key={n} text={line} faulty={faulty.has(n + 1)} />
          ))}
        </div>
        <textarea
          ref={area}
          aria-label={t('editor.source')}
          value={text}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={({ target }) =>
            onType(target.value, target.value.slice(0, target.selectionStart).split('\n').length)
          }
        />
      </div>
    </div>
  );
}
