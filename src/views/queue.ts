import { offerId } from '../rules/bargains/offers.ts';
import { givesOwnConsent } from '../rules/ship/boarding.ts';
import { shipById, thingById, trueName } from '../rules/step.ts';
import { inLanguage, type Language } from '../rules/model/text.ts';
import { secondsFor } from '../rules/turns/pace.ts';
import { masterFlies } from '../rules/turns/turns.ts';
import type { Channel, Party, Request, Ship, World } from '../rules/model/world.ts';
import { offerToMaster } from './bargains.ts';
import type { Attendance, QueueItem, WhoView } from './types.ts';

type Namer = (id: string) => WhoView;

/** Who is there in the room on turn, and the ships that the computer flies though their crews have come back. */
export type RoomsHeard = Readonly<{ onTurn: Attendance; returned: readonly string[] }>;

const ALL_THERE: RoomsHeard = { onTurn: 'present', returned: [] };

/** Names things truly. One that has since been removed keeps its id. */
export function namerOf(world: World, language: Language): Namer {
  return (id) => {
    const thing = thingById(world, id);
    return thing ? inLanguage(trueName(thing), language) : { id, kind: 'unknown', name: null };
  };
}

function turnItems(world: World, name: Namer): QueueItem[] {
  const { turn, table, pauseReason } = world;
  if (pauseReason) return [{ id: 'paused', kind: 'paused', holdsPlay: true, reason: pauseReason }];
  if (!turn) return [];
  const item = { id: turn.id, holdsPlay: true, ship: name(turn.ship) };
  const ship = shipById(world, turn.ship);
  if (!turn.called && ship?.control === 'crew' && (table.calls === 'master' || ship.paper))
    return [{ ...item, kind: 'call' }];
  return ship && masterFlies(world, ship) ? [{ ...item, kind: 'order' }] : [];
}

function absentItems(world: World, attendance: Attendance, name: Namer): QueueItem[] {
  const { turn, status } = world;
  const ship = turn?.called && status === 'playing' ? shipById(world, turn.ship) : undefined;
  if (!turn || ship?.control !== 'crew' || ship.paper || attendance === 'present') return [];
  return [
    { id: turn.id, kind: 'absent', holdsPlay: secondsFor(world, ship) === null, ship: name(ship.id), attendance },
  ];
}

function returnedItem(ship: WhoView): QueueItem {
  return { id: `returned-${ship.id}`, kind: 'returned', holdsPlay: false, ship };
}

function requestItem(world: World, request: Request, name: Namer, language: Language): QueueItem {
  const { id } = request;
  if ('event' in request) return { id, holdsPlay: false, kind: request.kind, event: request.event };
  if (request.kind === 'prompt') {
    const ship = request.ship === null ? null : name(request.ship);
    const { text, say } = inLanguage(request, language);
    return { id, holdsPlay: false, kind: 'prompt', ship, text, ...(say && { say }) };
  }
  const item = { id, holdsPlay: false, ship: name(request.ship) };
  switch (request.kind) {
    case 'question':
      return {
        ...item,
        kind: 'question',
        holdsPlay: request.holdsClock,
        target: name(request.target),
        text: request.text,
      };
    case 'encounter': {
      const nature = inLanguage(thingById(world, request.target)?.nature ?? null, language);
      return { ...item, kind: 'encounter', target: name(request.target), nature };
    }
    case 'distress':
      return { ...item, kind: 'distress', text: request.text };
    case 'impossible':
      return { ...item, kind: 'impossible', target: inLanguage(request.target, language) };
  }
}

function channelItems(world: World, channel: Channel, name: Namer, language: Language): QueueItem[] {
  const isCaller = (end: Channel['ends'][number]): boolean =>
    channel.open ? shipById(world, end.ship)?.control === 'crew' : end.hailing;
  const caller = channel.ends.find(isCaller);
  const other = channel.ends.find((end) => end !== caller);
  if (!caller) return [];
  const item = { id: channel.id, holdsPlay: false, ship: name(caller.ship) };
  if (!channel.open) {
    if (!other || !caller.peer) return [];
    // A ship that has gone keeps the name that its caller knew.
    const gone = !shipById(world, other.ship) && { ...inLanguage(caller.peer, language), id: other.ship };
    return [{ ...item, kind: 'hail', target: gone || name(other.ship) }];
  }
  if (channel.unanswered === null) return [];
  return [
    { ...item, kind: 'reply', target: other ? name(other.ship) : null, text: inLanguage(channel.unanswered, language) },
  ];
}

function offerItems(world: World, channel: Channel, language: Language): QueueItem[] {
  const offer = offerToMaster(world, channel, language);
  return offer ? [{ id: offerId(channel.id, channel), holdsPlay: false, ...offer }] : [];
}

function partyItems(world: World, party: Party, name: Namer): QueueItem[] {
  const item = { id: party.id, holdsPlay: false, ship: name(party.ship), target: name(party.target) };
  switch (party.stage) {
    case 'consent':
      return givesOwnConsent(world, party) ? [] : [{ ...item, kind: 'consent' }];
    case 'permission':
      return [{ ...item, kind: 'boarding', mode: party.mode }];
    case 'away':
      return [{ ...item, kind: 'ruling', parted: party.parted }];
  }
}

function carryItems({ id, issued, uncarried }: Ship, name: Namer, language: Language): QueueItem[] {
  if (uncarried.length === 0) return [];
  const news = uncarried.map((item) => inLanguage(item.news, language));
  return [{ id: `carry-${id}`, kind: 'carry', holdsPlay: false, ship: name(id), news, upTo: issued.news }];
}

/** Who is kept waiting most, first. A party that is happily away can wait longest. */
const URGENCY: readonly QueueItem['kind'][] = [
  'absent',
  'question',
  'hail',
  'boarding',
  'consent',
  'encounter',
  'offer',
  'reply',
  'carry',
  'prompt',
  'distress',
  'impossible',
  'runaway',
  'noRoom',
  'returned',
  'ruling',
  'practice',
];

function urgency(item: QueueItem): number {
  if (item.holdsPlay) return -2;
  return item.kind === 'ruling' && item.parted ? -1 : URGENCY.indexOf(item.kind);
}

/** Only what needs a human, with whatever holds up play first. */
export function queueOf(world: World, language: Language, heard: RoomsHeard = ALL_THERE): QueueItem[] {
  if (world.status === 'over') return [];
  const name = namerOf(world, language);
  const practised: QueueItem[] = world.practice ? [{ id: 'practice', kind: 'practice', holdsPlay: false }] : [];
  return [
    ...turnItems(world, name),
    ...world.requests.map((request) => requestItem(world, request, name, language)),
    ...world.channels.flatMap((channel) => channelItems(world, channel, name, language)),
    ...world.channels.flatMap((channel) => offerItems(world, channel, language)),
    ...world.parties.flatMap((party) => partyItems(world, party, name)),
    ...world.ships.flatMap((ship) => carryItems(ship, name, language)),
    ...absentItems(world, heard.onTurn, name),
    ...heard.returned.map(name).map(returnedItem),
    ...practised,
  ].toSorted((a, b) => urgency(a) - urgency(b));
}
