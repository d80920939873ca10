import type { Contact } from '../model/contacts.ts';
import type { Berth, Cell, MapSize } from '../model/space.ts';
import type { Text } from '../model/text.ts';
import type { Tuning } from '../model/tuning.ts';
import type { Figures, Knowledge, Ship, World } from '../model/world.ts';

export type OwnShip = Figures &
  Readonly<{
    berth: Berth;
    /** The contact that the ship is moored to, and the docking fees paid on this stay. */
    mooredTo: string | null;
    feesPaid: number;
    partyOut: boolean;
    cargo: readonly Text[];
  }>;

/**
 * All that decides whether an order is legal and what it costs. A crew's view has this shape, so the
 * server, the live preview and the pilots judge an order alike, and a refusal cannot leak.
 */
export type Situation = Readonly<{
  map: MapSize;
  tuning: Tuning;
  ship: OwnShip;
  sheet: Readonly<{ contacts: readonly Contact[] }>;
  /** Everything else on the chart: lost contacts, and charted planets and stations. */
  offRadar: readonly Contact[];
}>;

/** Where an order leaves the ship, as far as its crew can tell. */
export type Arrival = Readonly<{ at: Cell; berth: Berth; mooredTo: string | null }>;

export function figuresOf(ship: Figures): Figures {
  const { kind, skill, at, facing, velocity, hull, energy, limits, upgrades, power, drive, cloaked, podTurns } = ship;
  return {
    class: ship.class,
    race: ship.race,
    kind,
    skill,
    at,
    facing,
    velocity,
    hull,
    energy,
    limits,
    upgrades,
    power,
    drive,
    cloaked,
    podTurns,
  };
}

export function ownShipOf(ship: Ship, partyOut: boolean): OwnShip {
  return {
    berth: ship.mooring?.berth ?? 'space',
    mooredTo: ship.mooring ? String(ship.knowledge.met.indexOf(ship.mooring.to) + 1) : null,
    feesPaid: ship.mooring?.turns ?? 0,
    partyOut,
    cargo: ship.cargo,
    ...figuresOf(ship),
  };
}

export function chartOf({ contacts, sheet }: Knowledge): Charted<Contact> {
  const listed = new Set(sheet.contacts);
  const isOnSheet = (contact: Contact): boolean => listed.has(contact.id);
  return {
    sheet: { contacts: contacts.filter(isOnSheet) },
    offRadar: contacts.filter((contact) => !isOnSheet(contact)),
  };
}

export function situationOf(world: World, ship: Ship): Situation {
  const partyOut = world.parties.some((party) => party.ship === ship.id);
  const { sheet, offRadar } = chartOf(ship.knowledge);
  return { map: world.map, tuning: world.tuning, ship: ownShipOf(ship, partyOut), sheet, offRadar };
}

export function onSheet(situation: Situation, id: string): Contact | undefined {
  return situation.sheet.contacts.find((contact) => contact.id === id);
}

type Charted<C> = Readonly<{ sheet: Readonly<{ contacts: readonly C[] }>; offRadar: readonly C[] }>;

export function onChart<C extends Contact>({ sheet, offRadar }: Charted<C>, id: string | null): C | undefined {
  const isIt = (contact: C): boolean => contact.id === id;
  return id === null ? undefined : (sheet.contacts.find(isIt) ?? offRadar.find(isIt));
}
