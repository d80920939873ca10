import { hasMastersPages, type KitChoice, roomPurpose } from '../protocol/kit.ts';
import type { PrintOptions } from '../protocol/print.ts';
import type { News } from '../rules/model/news.ts';
import { secondsFor } from '../rules/turns/pace.ts';
import { aheadOfTheCall } from '../rules/turns/paper.ts';
import { surprisesOf } from '../rules/turns/seals.ts';
import { shipById } from '../rules/step.ts';
import { inLanguage, type Language } from '../rules/model/text.ts';
import type { Ship, World } from '../rules/model/world.ts';
import { type Aboard, crewCards } from '../views/crew-cards.ts';
import type { CrewView, LogEvent } from '../views/types.ts';
import { unattendedView } from '../views/unattended.ts';
import { type DeskSheet, sheetLines } from '../order-line/sheet.ts';
import { translator } from '../words/translator.ts';
import type { WayIn } from './crew/join.ts';
import type { CrewPack } from './crew/pack.ts';
import type { PrintJob } from './pdf.ts';

export function crewPack(
  world: World,
  ship: Ship,
  wayIn: WayIn | null,
  language: Language,
  rooms: readonly Aboard[] = [],
): CrewPack {
  const view = { ...unattendedView(world, ship, language), crews: crewCards(world, rooms, language) };
  return { view, turnSeconds: secondsFor(world, ship), wayIn };
}

export function positionJob(world: World, options: PrintOptions): PrintJob {
  return { ...options, title: inLanguage(world.title, options.lang), master: world };
}

/** A room that is named has its pages even while the computer flies its ship. */
export function crewsPrinted({ ships }: World, { room }: KitChoice): Ship[] {
  const isWanted = ({ id, control }: Ship): boolean => (room === undefined ? control === 'crew' : id === room);
  return ships.filter((ship) => ship.control !== 'master' && !ship.withdrawn && isWanted(ship));
}

/** `wayInto` knows the rooms of a game that is being served. */
export function kitJob(
  world: World,
  { for: wanted = 'all', room, ...options }: PrintOptions & KitChoice,
  wayInto: (ship: string) => WayIn | null,
  rooms: readonly Aboard[] = [],
): PrintJob {
  const { master, ...job } = positionJob(world, options);
  const crews = crewsPrinted(world, { room }).flatMap((ship) => {
    const purpose = roomPurpose(wanted, ship.paper);
    return purpose ? [{ ...crewPack(world, ship, wayInto(ship.id), options.lang, rooms), purpose }] : [];
  });
  return hasMastersPages({ for: wanted, room }) ? { ...job, crews, master } : { ...job, crews };
}

/** T8: what the call will say of a sealed order that it stops. */
function surprisesAhead(called: World, ship: Ship): News[] {
  const surprises = ship.seal ? surprisesOf(called, ship, ship.seal) : [];
  return surprises.length > 0 ? [{ type: 'surprised', surprises }] : [];
}

/** A crew's latest sheet or, with `ahead`, the red one that its call is about to hand it. */
export function sheetOf(
  world: World,
  ship: Ship,
  sinceTheCall: readonly LogEvent[],
  ahead: boolean,
  language: Language,
): Readonly<{ view: CrewView; lines: DeskSheet }> {
  const called = ahead ? aheadOfTheCall(world, ship.id) : null;
  const shown = (called && shipById(called, ship.id)) ?? ship;
  const view = unattendedView(called ?? world, shown, language);
  const stopping = called ? inLanguage(surprisesAhead(called, shown), language) : [];
  const sealed = ship.seal?.stopped === false && stopping.length === 0;
  const uncarried = ship.uncarried.map(({ news }) => news);
  const lines = sheetLines(
    view,
    called ? stopping : sinceTheCall,
    inLanguage(uncarried, language),
    translator(language),
  );
  return { view, lines: { ...lines, sealed, upTo: uncarried.length > 0 ? ship.issued.news : null } };
}
