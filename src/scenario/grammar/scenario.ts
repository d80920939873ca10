import { z } from 'zod';
import { LONGEST } from '../../protocol/limits.ts';
import { MOST, type Setup, USUAL_TABLE, USUAL_TURN_SECONDS } from '../../rules/model/setup.ts';
import type { Text } from '../../rules/model/text.ts';
import { HANDS, PACES } from '../../rules/model/world.ts';
import { type Picture, PICTURES, PLAYERS, type Players } from '../../views/occasion.ts';
import { key, REST } from '../fields.ts';
import { choice, fixedText, listOf, omissible, text, truth, whole } from '../values.ts';
import { broadcastSchema } from './broadcast.ts';
import { crewsSchema } from './conditions.ts';
import { DRAWS } from './draws.ts';
import { epilogueSchema } from './epilogue.ts';
import { eventSchema } from './events.ts';
import { LONGEST_LIST, mapSchema, ownClassSchema, ownRaceSchema, rounds, turnSeconds } from './figures.ts';
import { roleSchema } from './roles.ts';
import { shipSchema } from './ships.ts';
import { THINGS } from './things.ts';
import { tuningSchema } from './tuning.ts';

export const FORMAT = 1;

const LONGEST_TITLE = 200;
const LONGEST_NOTES = 20_000;
const MOST_EVENTS = 500;
const MOST_MINUTES = 24 * 60;

/** All but the `setup` helps to choose a scenario. */
export type Read = Readonly<{
  setup: Setup;
  summary: Text | null;
  minutes: number | null;
  suits?: Players;
  picture?: Picture;
}>;

const hands = choice(HANDS);

const table = z
  .strictObject({
    turnSeconds: key(turnSeconds, 'Seconds for a turn, or null for no clock.', { usual: USUAL_TURN_SECONDS }),
    pace: key(choice(PACES), 'At the brisk pace, the crews’ clocks overlap.', { usual: USUAL_TABLE.pace }),
    seals: key(truth, 'A crew may seal an order before its turn.', { usual: USUAL_TABLE.seals }),
    ownInstruments: key(truth, 'Each phone shows only its own station.', { usual: USUAL_TABLE.ownInstruments }),
    advice: key(truth, 'The bridge suggests orders, routes and firing cells.', { usual: USUAL_TABLE.advice }),
    bargains: key(truth, 'Crews may send positions and make offers.', { usual: USUAL_TABLE.bargains }),
    hangUp: key(truth, 'A crew may close a channel without the Master’s stop.', { usual: USUAL_TABLE.hangUp }),
    lastRound: key(rounds, 'The game ends after this round.', { usual: USUAL_TABLE.lastRound }),
    calls: key(hands, 'Who calls each turn.', { usual: USUAL_TABLE.calls }),
    radio: key(hands, 'Who gives the go on the radio.', { usual: USUAL_TABLE.radio }),
    boarding: key(hands, 'Who rules on boardings.', { usual: USUAL_TABLE.boarding }),
    fleet: key(hands, 'Who flies the Master’s ships.', { usual: USUAL_TABLE.fleet }),
    playOn: key(truth, 'Play on for the other places after a win.', { usual: USUAL_TABLE.playOn }),
    realTime: key(truth, 'Hold each round to ten real minutes.', { usual: USUAL_TABLE.realTime }),
  })
  .partial();

const classes = listOf(ownClassSchema, 0, LONGEST_LIST);
const races = listOf(ownRaceSchema, 0, LONGEST_LIST);
const roles = listOf(roleSchema, 0, LONGEST_LIST);
const draws = listOf(DRAWS.schema, 0, LONGEST_LIST);
const things = listOf(THINGS.schema, 0, MOST.things);
const events = listOf(eventSchema, 0, MOST_EVENTS);

export const TOP_KEYS = {
  format: key(whole(FORMAT, FORMAT), `Always ${FORMAT}.`, { hidden: true }),
  title: key(fixedText(LONGEST_TITLE), 'Any text may be one string, or { it, en }.'),
  summary: key(omissible(fixedText(LONGEST.prose)), 'Shown to the host when choosing a scenario.', {
    rows: 2,
    hint: 'summary',
  }),
  guided: key(truth.optional(), 'A lesson: it is listed apart, and the bridge coaches the crew step by step.', {
    offered: () => false,
  }),
  notes: key(omissible(text(LONGEST_NOTES)), 'For the Master alone: secrets, and how to run the evening.', {
    rows: 4,
    hint: 'notes',
  }),
  minutes: key(omissible(whole(1, MOST_MINUTES)), 'About how long it takes to play.'),
  suits: key(omissible(choice(PLAYERS)), 'The least practised players whom it suits.', { usual: 'experienced' }),
  picture: key(omissible(choice(PICTURES)), 'The drawing that the host sees beside it.', { blank: 'anyPicture' }),
  map: key(mapSchema, 'The size of space, in cells.'),
  crews: key(omissible(crewsSchema), 'How many crews can play. The first so many of the crews’ ships do.', {
    hint: 'crews',
  }),
  table: key(omissible(table), 'How the game is run.', { page: 'table' }),
  broadcast: key(omissible(broadcastSchema), 'What the Master’s radio tells everybody.', { page: 'table' }),
  tuning: key(omissible(tuningSchema), 'Numbers of the rules to change.', { page: 'rules' }),
  classes: key(omissible(classes), 'Your own classes of ship.', { page: 'rules', add: 'addClass' }),
  races: key(omissible(races), 'Your own builder races.', { page: 'rules', add: 'addRace' }),
  ships: key(listOf(shipSchema, 0, MOST.ships), 'In turn order. The Master’s ships always act last.', { hidden: true }),
  roles: key(omissible(roles), 'Secret roles. The first so many are dealt to the crews at random.', { hidden: true }),
  draws: key(omissible(draws), 'What is settled anew for each game, and named as $id.', { hidden: true }),
  things: key(omissible(things), 'Planets, stations, wrecks and objects.', { hidden: true }),
  events: key(omissible(events), 'When something happens, then something follows.', { hidden: true }),
  epilogue: key(omissible(epilogueSchema), 'How the story ends. Every passage that fits the game is told, in order.', {
    page: 'epilogue',
    add: 'addPassage',
    hint: 'epilogue',
  }),
};
export const TOP_ORDER = ['title', 'summary', 'map', 'crews', 'notes', 'minutes', 'suits', 'picture', REST, 'tuning'];

export const scenarioSchema: z.ZodType<Read> = z
  .strictObject(TOP_KEYS)
  .transform(
    ({
      format: _format,
      classes: _classes,
      races: _races,
      summary,
      notes,
      minutes,
      suits,
      picture,
      events,
      ...setup
    }) => ({
      setup: { ...setup, ...(notes && { notes }), ...(events && { twists: events }) },
      summary: summary ?? null,
      minutes: minutes ?? null,
      ...(suits && { suits }),
      ...(picture && { picture }),
    }),
  );
