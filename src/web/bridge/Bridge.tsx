import { type ReactElement, useMemo } from 'react';
import type { Author } from '../../rules/model/crew.ts';
import { authorOf, draftOrder } from '../../rules/orders/draft.ts';
import { maySet } from '../../rules/orders/proposals.ts';
import { quoteOrder } from '../../rules/orders/quote.ts';
import { withoutPractice } from '../../views/report.ts';
import type { CrewView, SeatView } from '../../views/types.ts';
import { useAwake } from '../ui/awake/awake.ts';
import { toast } from '../ui/Toasts.tsx';
import { useBack } from '../client/back.ts';
import { LinkButton } from '../ui/Button.tsx';
import { sender } from '../client/live/commands.ts';
import { useTranslation } from '../client/language.ts';
import { LinkLost } from '../ui/LinkLost.tsx';
import { Offline, Standby } from '../ui/status.tsx';
import { tagOf } from '../client/storage.ts';
import { type Live, useLive } from '../client/live/useLive.ts';
import { FlightGone, useFlight } from './coach/flight.tsx';
import { type Aboard, AboardContext } from './context.ts';
import { Deck } from './frame/Deck.tsx';
import { FirstInvitation } from './solo/FirstInvitation.tsx';
import { useNews } from './useNews.ts';
import { useSharedDraft } from './useSharedDraft.ts';

type Props = Readonly<{
  token: string;
  /** With the Master's token: the ship to follow. */
  ship?: string;
  /** Whether the Master flies that ship, or only looks. */
  helm?: boolean;
  /** On a first flight from the lobby: the token of the seat that waits. */
  home?: string;
}>;

/** T6: the seats of officers who are away are open to those who stay. */
function rolesHeld(view: CrewView, seat: SeatView | null, helm: boolean): readonly Author[] {
  if (!seat) return helm ? ['master'] : [];
  return [...new Set([...seat.roles, ...(view.party?.stage === 'away' ? view.party.officers : [])])];
}

function Manned(props: Props & Readonly<{ live: Live<CrewView>; view: CrewView }>): ReactElement {
  const { token, ship, helm = false, home, live, view } = props;
  const seat = ship === undefined ? (view.seats.find(({ id }) => id === live.seat) ?? null) : null;
  const held = useMemo(() => rolesHeld(view, seat, helm), [view, seat, helm]);
  const drafter = useMemo(() => ({ held, post: seat }), [held, seat]);
  const { settled, ...shared } = useSharedDraft(view, drafter, live);
  const { draft } = shared;
  const send = sender(token);
  const logWithUndone = useMemo(() => withoutPractice(live.log), [live.log]);
  const log = useMemo(() => logWithUndone.filter(({ undone }) => !undone), [logWithUndone]);
  const news = useNews(log);
  const order = useMemo(() => draftOrder(draft, view.ship), [draft, view.ship]);
  const over = view.status === 'over' || view.ship.withdrawn;
  const mayAsk = live.connected && !over && (seat !== null || helm);
  const isOurs: Aboard['mayEdit'] = (edits) => edits.every((edit) => maySet(draft, edit, held));

  const aboard: Aboard = {
    token,
    following: ship,
    home,
    view,
    viewAt: live.viewAt,
    connected: live.connected,
    log,
    logWithUndone,
    news,
    seat,
    held,
    inCommand: held.includes('commander') || held.includes('master'),
    watching: !seat && !helm,
    ...shared,
    order,
    quote: quoteOrder(view, order),
    may: (part, action) => mayAsk && typeof authorOf(draft, part, held, action) === 'string',
    mayEdit: (edits) => mayAsk && isOurs(edits),
    mayAsk,
    ask: (...edits) => (isOurs(edits) ? shared.edit(...edits) : shared.edit({ type: 'propose', edits })),
    send: async (command, said) => {
      // An edit that arrived after its order would be refused as late.
      if ('order' in command) await settled();
      return send({ ...command, as: ship }, said);
    },
    memory: `bridge.${tagOf(token)}.${ship ?? ''}`,
  };
  return (
    <AboardContext value={aboard}>
      <Deck />
      <FirstInvitation />
      <Offline connected={live.connected} />
    </AboardContext>
  );
}

function Following(props: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const live = useLive<CrewView>(props.token, props.ship);
  // The seat's own link stays up meanwhile, and is what hears of the start.
  const flight = useFlight(props.token, !live.ended && (live.view?.status ?? 'lobby') === 'lobby');
  const manned = props.ship === undefined && !live.ended && live.view?.status !== 'over';
  useBack('page', () => toast(t('phone.stay')), manned);
  useAwake(manned && live.view !== null);
  if (flight && live.view) return <Following key={flight} token={flight} home={props.token} />;
  if (live.ended && props.home !== undefined) return <FlightGone home={props.home} />;
  if (live.ended && props.ship !== undefined) return <Standby title={t('lost.shipGone')} />;
  if (live.ended) {
    return (
      <LinkLost ended={live.ended} locked={t('bridge.ended.refused')} advice={t('bridge.ended.advice')}>
        <LinkButton tone="primary" href="/">
          {t('bridge.ended.join')}
        </LinkButton>
      </LinkLost>
    );
  }
  return live.view ? <Manned {...props} live={live} view={live.view} /> : <Standby title={t('ui.connecting')} />;
}

/** A crew's bridge. It fills its parent, which must have a height. */
export function Bridge(props: Props): ReactElement {
  return <Following key={`${props.token} ${props.ship}`} {...props} />;
}
