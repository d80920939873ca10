import type { Who } from '../rules/model/contacts.ts';
import type { Aim } from '../rules/missions/goals.ts';
import { canPlayOn } from '../rules/turns/lifecycle.ts';
import { masterSpeaksOn } from '../rules/signals/radio.ts';
import { figuresOf } from '../rules/orders/situation.ts';
import { epilogueOf } from '../rules/story/epilogue.ts';
import { lullOf } from '../rules/story/lull.ts';
import { twistsOnOffer } from '../rules/story/twists.ts';
import { isShip, markOf, thingById, trueName } from '../rules/step.ts';
import { inLanguage, type Language } from '../rules/model/text.ts';
import type { Ship, World } from '../rules/model/world.ts';
import { briefingView } from './briefing.ts';
import { namerOf, queueOf, type RoomsHeard } from './queue.ts';
import { masterDeals } from './bargains.ts';
import { crewCards } from './crew-cards.ts';
import { drawnLines } from './drawn.ts';
import { missionView } from './mission.ts';
import { reserveSeconds } from '../rules/turns/pace.ts';
import { publicView, sealView } from './shared.ts';
import type { ClockView, MasterView, QueueItem, RoomView, ShipView, ThingView } from './types.ts';
import { voiceOn } from './voice.ts';

/** What the table, and not the world, knows of the evening. */
export type TableState = Readonly<{
  clock: ClockView;
  waitMs: number;
  rooms: readonly RoomView[];
  heard: RoomsHeard;
  duties: MasterView['duties'];
  canUndo: boolean;
  screens: MasterView['screens'];
  entriesLost: number;
}>;

function shipView(world: World, ship: Ship, language: Language): ShipView {
  const { id, name, model, nature, life, cargo, control, strength, orders, helm, paper, withdrawn, mooring } = ship;
  const truly = ({ target, kind }: Aim): Who => {
    const thing = thingById(world, target);
    return thing ? trueName(thing) : { id: target, kind, name: null };
  };
  return {
    id,
    number: ship.number,
    ...inLanguage({ name, model, nature, life, cargo }, language),
    ...figuresOf(ship),
    race: inLanguage(ship.race, language),
    control,
    strength,
    orders,
    helm,
    paper,
    seal: sealView(ship),
    turnSeconds: ship.turnSeconds,
    reserveSeconds: reserveSeconds(world, ship),
    withdrawn,
    berth: mooring?.berth ?? 'space',
    mooredTo: mooring?.to ?? null,
    mission: missionView(ship.mission, truly, language),
    played: world.played.includes(id),
  };
}

/** The true map: ships first, in turn order. */
export function thingViews(world: World, language: Language): ThingView[] {
  return [...world.ships, ...world.bodies].map((thing) => {
    const view = isShip(thing) ? shipView(world, thing, language) : inLanguage(thing, language);
    return thing.name === null ? { ...view, mark: markOf(thing) } : view;
  });
}

function requestsIn(queue: readonly QueueItem[]): MasterView['requests'] {
  return queue.flatMap((item) =>
    item.kind === 'question' || item.kind === 'hail' || item.kind === 'boarding'
      ? [{ id: item.id, kind: item.kind, ship: item.ship.id }]
      : [],
  );
}

export function masterView(world: World, house: TableState, language: Language): MasterView {
  const { turn } = world;
  const name = namerOf(world, language);
  const queue = queueOf(world, language, house.heard);
  return {
    table: world.table,
    notes: inLanguage(world.notes, language),
    drawn: drawnLines(world, language),
    twists: inLanguage(twistsOnOffer(world), language).map(({ event, name, about }) => ({ event, name, about })),
    lull: lullOf(world),
    epilogue: inLanguage(epilogueOf(world), language),
    turn: turn && {
      id: turn.id,
      ship: turn.ship,
      called: turn.called,
      collected: turn.collected,
      waitMs: house.waitMs,
      ...house.clock,
    },
    things: thingViews(world, language),
    rooms: house.rooms,
    crews: crewCards(world, house.rooms, language),
    queue,
    duties: house.duties,
    requests: requestsIn(queue),
    channels: world.channels
      .filter((channel) => channel.open)
      .map((channel) => ({
        id: channel.id,
        ships: channel.ends.map((end) => name(end.ship)),
        masterSpeaks: masterSpeaksOn(world, channel),
        voice: inLanguage(voiceOn(world, channel), language),
      })),
    deals: masterDeals(world, language),
    away: world.parties
      .filter((party) => party.stage === 'away')
      .map(({ ship, target, officers }) => ({ ship: name(ship), target: name(target), officers })),
    ending: world.ending,
    canUndo: house.canUndo,
    canPlayOn: canPlayOn(world),
    screens: house.screens,
    entriesLost: house.entriesLost,
    ...publicView(world, language),
    briefing: briefingView(world),
  };
}
