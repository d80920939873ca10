import { type ReactElement, useRef } from 'react';
import { useSize } from '../../chart/useSize.ts';
import { VoiceBanners } from '../../intercom/room.tsx';
import { useIsViewscreen } from '../../client/viewscreen.ts';
import { Lesson, Practice } from '../coach/coaches.tsx';
import { useAboard } from '../context.ts';
import { Viewscreen } from '../viewscreen/Viewscreen.tsx';
import { Banners } from './Banners.tsx';
import { Call } from './Call.tsx';
import { Header } from './Header.tsx';
import { Stations } from './Stations.tsx';
import { fitFor } from './fit.ts';
import { layoutFor } from './layout.ts';
import { useWarning } from './useWarning.ts';
import '../instruments.css';
import './deck.css';
import './header.css';
import './alerts.css';
import './report.css';
import './phone.css';
import './sideways.css';

/** The whole bridge, laid out for the room that it is given. */
export function Deck(): ReactElement {
  const { token, view, seat, news, connected } = useAboard();
  const viewscreen = useIsViewscreen(token);
  const deck = useRef<HTMLDivElement>(null);
  const size = useSize(deck);
  const layout = layoutFor(size);
  const ruler = useRef<HTMLDivElement>(null);
  const rem = useSize(ruler).width;
  const fit = layout === 'phone' && !viewscreen && size.width > 0 ? fitFor(size, rem) : null;
  const style: Record<string, string> = fit ? { '--frame': `${fit.frame}px` } : {};
  const called = view.status === 'playing' ? view.turn : null;
  const soon = useWarning(view, seat !== null);
  return (
    <div
      ref={deck}
      className="bridge"
      role={seat ? 'main' : undefined}
      data-layout={viewscreen ? 'viewscreen' : layout}
      data-hold={fit?.hold}
      data-lacks={fit?.lacks.join(' ')}
      style={style}
      data-called={called && connected ? true : undefined}
      data-soon={(soon && connected) || undefined}
      data-struck={news.some(({ type }) => type === 'struck') || undefined}
    >
      <div ref={ruler} className="one-rem" />
      <Header roomy={layout !== 'phone'} />
      <Banners />
      {seat && view.guided && !view.practice && !viewscreen && <Lesson layout={layout} />}
      {seat && view.practice && !viewscreen && !view.autopilot && !view.paper && <Practice seat={seat} />}
      {seat && <VoiceBanners view={view} seat={seat.id} />}
      {viewscreen ? (
        <Viewscreen />
      ) : (
        size.width > 0 && <Stations key={String(view.practice)} layout={layout} hold={fit?.hold} />
      )}
      {/* Alone, the turn comes straight back, and a fresh call would only hide what the order did. */}
      {seat && called && (called.timed || !view.guided) && (
        <Call key={view.masterless && !called.timed ? 'untimed' : called.id} clock={called} />
      )}
    </div>
  );
}
