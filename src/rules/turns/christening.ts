import { withoutArticle } from '../model/articles.ts';
import { type Chosen, type Christening, COLOURS, EMBLEMS, takenOf } from '../model/livery.ts';
import type { Refusal } from '../model/refusals.ts';
import { inLanguage, namesIn, type Text, TEXT_LANGUAGES } from '../model/text.ts';
import type { Ship, World } from '../model/world.ts';
import { chartedAs } from '../signals/knowledge.ts';
import { hasMaster } from '../signals/sensors.ts';
import { announce, type LiveShip, replaced, report, shipById, type Step, tell } from '../step.ts';
import { spreadName } from '../story/names.ts';

/** Whether a crew may name its ship: `locked` once the Master has overruled it, and `closed` once play is well begun. */
export type Naming = 'open' | 'locked' | 'closed';

/** It stays open for the first round, for latecomers, and for good if there is no Master to ask. */
export function namingOf(world: World, { namedBy }: Chosen): Naming {
  if (namedBy === 'master') return 'locked';
  const early = world.practice || world.round <= 1 || !hasMaster(world.table);
  return early && world.status !== 'over' ? 'open' : 'closed';
}

export function chosenFor({ colour, emblem, namedBy }: Chosen): Chosen {
  return { ...(colour && { colour }), ...(emblem && { emblem }), ...(namedBy && { namedBy }) };
}

/** What is left of a name when it is said aloud. */
function sound(name: string): string {
  const bare = withoutArticle(name).replace(/^the /i, '');
  return bare
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

export function soundAlike(name: string, other: Text | null): boolean {
  return other !== null && TEXT_LANGUAGES.some((language) => sound(inLanguage(other, language)) === sound(name));
}

function isCalled({ name }: Ship, text: Text | null): boolean {
  return TEXT_LANGUAGES.every((language) => inLanguage(name, language) === inLanguage(text, language));
}

function rivalsOf(world: World, ship: Ship): Ship[] {
  return world.ships.filter(({ id, control }) => control !== 'master' && id !== ship.id);
}

/** Only names that the crew already knows: to refuse any other would tell it what is out there. */
function namesKnownTo({ id, knowledge, mission }: Ship): (Text | null)[] {
  const briefed = namesIn(mission?.briefing ?? '').filter((named) => named.id !== id);
  return ['Master', ...[...knowledge.contacts, ...briefed].map(({ name }) => name)];
}

function refuseName(world: World, ship: Ship, name: string, alsoTaken: readonly (Text | null)[]): Refusal | null {
  if (sound(name) === '') return { code: 'nameUnsayable' };
  if (soundAlike(name, ship.name)) return null;
  const taken = [...rivalsOf(world, ship).map((rival) => rival.name), ...alsoTaken];
  return taken.some((other) => soundAlike(name, other)) ? { code: 'nameTaken' } : null;
}

function paint({ world }: Step, ship: LiveShip, { colour, emblem }: Christening): Refusal | null {
  const rivals = rivalsOf(world, ship);
  const isTaken = <Part extends 'colour' | 'emblem'>(
    part: Part,
    all: readonly Ship[Part][],
    wish: Ship[Part],
  ): boolean =>
    wish !== ship[part] &&
    takenOf(
      all,
      rivals.map((rival) => rival[part]),
    ).includes(wish);
  if (isTaken('colour', COLOURS, colour) || isTaken('emblem', EMBLEMS, emblem)) return { code: 'liveryTaken' };
  Object.assign(ship, chosenFor({ colour, emblem }));
  return null;
}

/** Whoever knew the ship by name learns the new one. To a crew that had it as a nameless contact, it stays one. */
function repaintName(step: Step, ship: LiveShip, name: Text): void {
  const { world } = step;
  ship.name = name;
  spreadName(step, ship.id, name);
  for (const other of world.ships) {
    const known = chartedAs(other, ship.id);
    if (!known?.name) continue;
    other.knowledge = { ...other.knowledge, contacts: replaced(other.knowledge.contacts, { ...known, name }) };
  }
  world.channels = world.channels.map((channel) => {
    if (!channel.ends.some((end) => end.ship === ship.id)) return channel;
    const ends = channel.ends.map((end) =>
      end.ship !== ship.id && end.peer?.name ? { ...end, peer: { ...end.peer, name } } : end,
    );
    return { ...channel, ends };
  });
}

/** Once the game is under way everybody is told, so a new name is no disguise. An overruled name is not repeated. */
function rename(step: Step, ship: LiveShip, name: Text, by: 'crew' | 'master'): void {
  const was = by === 'crew' ? ship.name : null;
  repaintName(step, ship, name);
  const news = { type: 'renamed', number: ship.number, was, name } as const;
  if (step.world.status !== 'lobby') return announce(step, news);
  report(step, ship, news);
  // Their briefings are already printed.
  for (const rival of rivalsOf(step.world, ship)) if (rival.paper) tell(step, rival, news);
}

/** C8 */
export function christen(step: Step, ship: LiveShip, wish: Christening): Refusal | null {
  const { world } = step;
  if (ship.control === 'master') return { code: 'unknownThing' };
  const { name } = wish;
  if (name !== undefined && !isCalled(ship, name)) {
    const naming = namingOf(world, ship);
    if (naming !== 'open') return { code: naming === 'locked' ? 'nameLocked' : 'namingClosed' };
    const refusal = refuseName(world, ship, name, namesKnownTo(ship));
    if (refusal) return refusal;
    rename(step, ship, name, 'crew');
    ship.namedBy = 'crew';
  }
  return paint(step, ship, wish);
}

/** C8: to replace a name that the crew chose is to overrule it. */
export function renameAsMaster(step: Step, ship: LiveShip, name: Text | null): void {
  if (isCalled(ship, name)) return;
  if (name !== null) rename(step, ship, name, 'master');
  if (ship.namedBy) ship.namedBy = 'master';
}

/** The Master chooses for a crew, as for one on paper. `locked` says whether the crew is kept from changing the name. */
export function nameShip(
  step: Step,
  ship: LiveShip,
  wish: Christening & Readonly<{ locked?: boolean }>,
): Refusal | null {
  if (ship.control === 'master') return { code: 'unknownThing' };
  const { name, locked } = wish;
  if (name !== undefined) {
    const refusal = refuseName(step.world, ship, name, []);
    if (refusal) return refusal;
    renameAsMaster(step, ship, name);
    ship.namedBy ??= 'crew';
  }
  if (locked !== undefined && (locked || ship.namedBy)) ship.namedBy = locked ? 'master' : 'crew';
  return paint(step, ship, wish);
}

/** Names and liveries are no moves, so they stay as they are `now` when the game goes back. */
export function keepChoices(step: Step, now: World): void {
  for (const ship of step.world.ships) {
    const later = shipById(now, ship.id);
    if (!later || later.control === 'master') continue;
    Object.assign(ship, chosenFor(later));
    if (later.name === null) ship.name = null;
    else if (!isCalled(ship, later.name)) repaintName(step, ship, later.name);
  }
}
