import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Notice } from '../../ui/Notice.tsx';
import { useAboard } from '../context.ts';
import { mannerOf } from './manners.ts';

const MOST_KEPT = 2;
/** Half the life of a piece of news, so that a volley and its answer are both read. */
const SHARE_MS = 3500;

/** News that goes by itself. When `compact`, it comes a line at a time and lies over the order's words. */
export function PassingNews({ compact }: Readonly<{ compact?: boolean }>): ReactElement {
  const { news, order } = useAboard();
  const [wavedUpTo, setWavedUpTo] = useState(-1);
  const strip = useRef<HTMLDivElement>(null);
  const [touch, setTouch] = useState<Readonly<{ latest: number; drafted: string }> | null>(null);
  const passing = news
    .filter((line) => line.n > wavedUpTo && mannerOf(line)?.tone && !mannerOf(line)?.stays)
    .slice(-MOST_KEPT);
  const [first, latest] = [passing.at(0)?.n, passing.at(-1)?.n];
  const drafted = JSON.stringify(order);
  // Whoever changes the order needs to read it.
  if (compact && touch && touch.drafted !== drafted && touch.latest > wavedUpTo) setWavedUpTo(touch.latest);

  // Touches pass through to the station, and one that lands on these lines also waves them away.
  useEffect(() => {
    if (latest === undefined) return;
    const wave = ({ clientX: x, clientY: y }: PointerEvent): void => {
      setTouch({ latest, drafted });
      const box = strip.current?.getBoundingClientRect();
      if (box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) setWavedUpTo(latest);
    };
    addEventListener('pointerdown', wave, { capture: true });
    return () => removeEventListener('pointerdown', wave, { capture: true });
  }, [latest, drafted]);

  useEffect(() => {
    if (!compact || first === undefined || first === latest) return;
    const timer = setTimeout(() => setWavedUpTo(first), SHARE_MS);
    return () => clearTimeout(timer);
  }, [compact, first, latest]);

  return (
    <div ref={strip} className="passing-news" aria-live={compact ? 'assertive' : undefined}>
      {(compact ? passing.slice(0, 1) : passing).map((line) => (
        <div key={line.n} className="passing" data-type={line.type}>
          <Notice tone={mannerOf(line)?.tone}>{line.text}</Notice>
        </div>
      ))}
    </div>
  );
}
