import { z } from 'zod';
import { MOST, type Setup } from '../../rules/setup.ts';
import type { Text } from '../../rules/text.ts';
import { HANDS } from '../../rules/world.ts';
import { byKind } from '../forms.ts';
import { choice, listOf, omissible, prose, text, truth, whole } from '../values.ts';
import { eventSchema } from './events.ts';
import { LONGEST_LIST, mapSchema, ownClassSchema, ownRaceSchema, rounds, turnSeconds } from './figures.ts';
import { shipSchema } from './ships.ts';
import { THING_FORMS } from './things.ts';
import { tuningSchema } from './tuning.ts';

export const FORMAT = 1;

const LONGEST_TITLE = 200;
const LONGEST_NOTES = 20_000;
const MOST_EVENTS = 500;
const MOST_MINUTES = 24 * 60;

/** `summary` and `minutes` help to choose a scenario. */
export type Scenario = Readonly<{ setup: Setup; summary: Text | null; minutes: number | null }>;

const table = z
  .strictObject({
    turnSeconds: turnSeconds.describe('Seconds for a turn, or null for no clock. Default: 60.'),
    lastRound: rounds.describe('The game ends after this round. Default: 40.'),
    calls: choice(HANDS).describe('Who calls each turn. Default: auto.'),
    radio: choice(HANDS).describe('Who gives the go on the radio. Default: master.'),
    boarding: choice(HANDS).describe('Who rules on boardings. Default: master.'),
    fleet: choice(HANDS).describe('Who flies the Master’s ships. Default: auto.'),
    playOn: truth.describe('Play on for the other places after a win. Default: false.'),
    realTime: truth.describe('Hold each round to ten real minutes. Default: false.'),
  })
  .partial();

export const scenarioSchema: z.ZodType<Scenario> = z
  .strictObject({
    format: whole(FORMAT, FORMAT).describe('Always 1.'),
    title: text(LONGEST_TITLE).describe('Any text may be one string, or { it, en }.'),
    summary: omissible(prose).describe('Shown to the host when choosing a scenario.'),
    guided: truth.optional().describe('A lesson: it is listed apart, and the bridge coaches the crew step by step.'),
    notes: omissible(text(LONGEST_NOTES)).describe('For the Master alone: secrets, and how to run the evening.'),
    minutes: omissible(whole(1, MOST_MINUTES)).describe('About how long it takes to play.'),
    map: mapSchema.describe('The size of space, in cells.'),
    table: omissible(table).describe('How the game is run.'),
    tuning: omissible(tuningSchema).describe('Numbers of the rules to change.'),
    classes: omissible(listOf(ownClassSchema, 0, LONGEST_LIST)).describe('Your own classes of ship.'),
    races: omissible(listOf(ownRaceSchema, 0, LONGEST_LIST)).describe('Your own builder races.'),
    ships: listOf(shipSchema, 0, MOST.ships).describe('In turn order. The Master’s ships always act last.'),
    things: omissible(listOf(byKind(THING_FORMS), 0, MOST.things)).describe('Planets, stations, wrecks and objects.'),
    events: omissible(listOf(eventSchema, 0, MOST_EVENTS)).describe('When something happens, then something follows.'),
  })
  .transform(({ format: _format, classes: _classes, races: _races, summary, notes, minutes, events, ...setup }) => ({
    setup: { ...setup, ...(notes && { notes }), ...(events && { twists: events }) },
    summary: summary ?? null,
    minutes: minutes ?? null,
  }));
