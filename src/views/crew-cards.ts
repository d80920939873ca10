import type { Who } from '../rules/model/contacts.ts';
import type { Post, Role } from '../rules/model/crew.ts';
import { type Livery, withLiveries } from '../rules/model/livery.ts';
import { inLanguage, type Language } from '../rules/model/text.ts';
import type { World } from '../rules/model/world.ts';
import { type Naming, namingOf } from '../rules/turns/christening.ts';

/** Somebody aboard. One who has no device has no roles. */
export type PlayerView = Readonly<{ name: string; roles: readonly Role[] }>;

/** A crew as it presents itself to everybody. `chosen` holds the parts of its livery that no rival may take. */
export type CrewCard = Livery &
  Readonly<{
    number: number;
    name: string | null;
    chosen: readonly (keyof Livery)[];
    /** Its name was chosen at the table, and is no longer the scenario's. */
    named: boolean;
    naming: Naming;
    players: readonly PlayerView[];
  }>;

type WithCrews = Readonly<{ crews: readonly CrewCard[] }>;

export function cardOf({ crews }: WithCrews, crew: Readonly<{ number: number }> | undefined): CrewCard | undefined {
  return crews.find(({ number }) => number === crew?.number);
}

export function isUnchristened(crew: CrewCard | undefined): boolean {
  return crew !== undefined && !crew.named && crew.chosen.length === 0;
}

/** It goes by the name alone, so it shows a crew nothing that the name has not already told it. */
export function cardOfContact({ crews }: WithCrews, { kind, name }: Pick<Who, 'kind' | 'name'>): CrewCard | undefined {
  return name !== null && (kind === 'ship' || kind === 'pod') ? crews.find((crew) => crew.name === name) : undefined;
}

export type Aboard = Readonly<{ ship: string; seats: readonly Post[]; players?: readonly string[] }>;

/** Somebody with two devices, or with a new phone, is listed once. */
export function playersIn(room: Aboard | undefined): PlayerView[] {
  const roles = new Map<string, readonly Role[]>();
  for (const { player, roles: held } of room?.seats ?? []) {
    if (player) roles.set(player, [...new Set([...(roles.get(player) ?? []), ...held])]);
  }
  for (const player of room?.players ?? []) if (!roles.has(player)) roles.set(player, []);
  return Array.from(roles, ([name, held]) => ({ name, roles: held }));
}

/** By number, which says nothing of the Master's ships. */
export function crewCards(world: World, rooms: readonly Aboard[], language: Language): CrewCard[] {
  return withLiveries(world.ships.filter(({ control }) => control !== 'master')).map(({ crew, colour, emblem }) => ({
    number: crew.number,
    name: inLanguage(crew.name, language),
    colour,
    emblem,
    chosen: (['colour', 'emblem'] as const).filter((part) => crew[part] !== undefined),
    named: crew.namedBy !== undefined,
    naming: namingOf(world, crew),
    players: playersIn(rooms.find(({ ship }) => ship === crew.id)),
  }));
}
