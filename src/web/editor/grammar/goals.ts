import { TARGETS } from '../../../rules/legality.ts';
import { amount, byKey, type Field, type Fields, group, list, MORE, number, place, REQUIRED } from './fields.ts';
import { target, text, type Variant, variant } from './fields.ts';

/** What a ship can do to a thing, as a goal or as the cue of an event. */
export const FEATS = [
  ['orbit', target('target', TARGETS.orbit)],
  ['dock', target('target', TARGETS.dock)],
  ['scan', target('target')],
  ['land', target('target', TARGETS.land)],
  ['beam', target('target', TARGETS.beam)],
  ['board', target('target', [...TARGETS.board, 'derelict'])],
  ['talk', target('target', TARGETS.hail)],
] as const;

export const SHIP = target('target', ['ship']);

export const POWER: Fields = {
  shields: number('shields'),
  speed: number('speed'),
  turrets: number('turrets'),
  radar: number('radar'),
};

const REMARKS: Fields = {
  near: { type: 'cell', label: 'near', hint: 'near', ...MORE },
  text: text('text', MORE),
  id: { type: 'id', realm: 'objective', label: 'id', hint: 'objectiveId', ...MORE },
};

const to = place('destination');
const turns = amount('turns', 3);
const goals: Field = list('goals', variant('objective', 'goal'), 'addObjective', REQUIRED);

const OBJECTIVES = byKey(
  (name) => `editor.goal.${name}`,
  [
    ['reach', { type: 'cell', label: 'at', ...REQUIRED }],
    ...FEATS,
    ['destroy', SHIP],
    ['carry', { type: 'item', label: 'item', ...REQUIRED }, { to }],
    ['escort', SHIP, { to }],
    ['protect', SHIP, { turns }],
    ['hold', place('place'), { turns }],
    ['gather', amount('energy', 300)],
    ['give', amount('energy', 100), { to: target('recipient', ['ship'], { blank: 'anyShip' }) }],
    ['survive', amount('turns', 10)],
    ['power', group('atLeastPower', POWER, { required: true, start: { shields: 4 } })],
    ['judge', text('judge', { required: true, rows: 2 })],
  ],
);

export const GOALS: readonly Variant[] = [
  ...OBJECTIVES.map((one) => ({ ...one, fields: { ...one.fields, ...REMARKS } })),
  ...byKey(
    (name) => `editor.goal.${name}`,
    [
      ['sequence', goals],
      ['all', goals],
      ['any', goals],
      ['atLeast', amount('howMany', 1), { of: goals }],
    ],
  ),
];

export const MISSION: Fields = {
  briefing: text('briefing', { rows: 3, hint: 'briefing' }),
  goal: variant('goal', 'goal', { blank: 'noGoal' }),
};
