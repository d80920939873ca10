import { USUAL_TABLE } from '../../../rules/setup.ts';
import { CLASS_NAMES, TUNING } from '../../../rules/tuning.ts';
import { HANDS } from '../../../rules/world.ts';
import { EVENT } from './events.ts';
import { amount, choice, type Field, type Fields, group, list, number, REQUIRED, text, variant } from './fields.ts';
import { LIMITS, LISTED_SHIP } from './things.ts';

export const TABLE: Fields = {
  turnSeconds: { type: 'clock', label: 'turnSeconds' },
  lastRound: number('lastRound', USUAL_TABLE.lastRound),
  calls: choice('calls', HANDS, USUAL_TABLE.calls),
  radio: choice('radio', HANDS, USUAL_TABLE.radio),
  boarding: choice('boarding', HANDS, USUAL_TABLE.boarding),
  fleet: choice('fleet', HANDS, USUAL_TABLE.fleet),
  playOn: { type: 'flag', label: 'playOn' },
  realTime: { type: 'flag', label: 'realTime' },
};

const DIALS = [
  ['torpedoCost', TUNING.torpedo.cost],
  ['torpedoAim', TUNING.torpedo.base],
  ['phaserCost', TUNING.phaser.cost],
  ['phaserAim', TUNING.phaser.base],
  ['phaserRange', TUNING.phaserRange],
  ['shieldCost', TUNING.shieldCost],
  ['cloakCost', TUNING.cloak.extra],
  ['transferRange', TUNING.transferRange],
  ['escortRange', TUNING.escortRange],
  ['boardableHull', TUNING.boardableHull],
  ['upgrades', TUNING.station.mostUpgrades],
  ['podTurns', TUNING.pod.turns],
  ['questions', TUNING.questionsATurn],
] as const;

const OWN_CLASS = group('class', {
  id: { type: 'id', realm: 'class', label: 'id', ...REQUIRED },
  base: choice('base', CLASS_NAMES, 'cruiser'),
  name: text('name'),
  limits: group('limits', LIMITS),
});

const OWN_RACE = group('race', {
  id: { type: 'id', realm: 'race', label: 'id', ...REQUIRED },
  skill: amount('skill', 0, { signed: true }),
});

/** The keys at the top of a file, by the page that shows them. */
export const PAGES = {
  scenario: {
    title: text('title', REQUIRED),
    summary: text('summary', { rows: 2, hint: 'summary' }),
    map: group('map', { width: amount('width', 20), height: amount('height', 16) }, REQUIRED),
    notes: text('notes', { rows: 4, hint: 'notes' }),
    minutes: number('minutes'),
    guided: { type: 'flag', label: 'guided', offered: () => false },
  },
  table: { table: group('table', TABLE) },
  rules: {
    classes: list('classes', OWN_CLASS, 'addClass'),
    races: list('races', OWN_RACE, 'addRace'),
    tuning: group('tuning', Object.fromEntries(DIALS.map(([key, usual]) => [key, number(key, usual)]))),
  },
} as const satisfies Readonly<Record<string, Fields>>;

/** The lists whose every entry has a page of its own. */
export const ENTRIES = {
  ships: group('ship', LISTED_SHIP, REQUIRED),
  things: variant('kind', 'thing', REQUIRED),
  events: group('event', EVENT, REQUIRED),
} as const satisfies Readonly<Record<string, Field>>;
