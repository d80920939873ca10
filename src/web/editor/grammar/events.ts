import { isWritten, type Spot, under } from '../../../scenario/spots.ts';
import { amount, byKey, choice, type Fields, group, list, number, place, REQUIRED, target, text } from './fields.ts';
import { variant } from './fields.ts';
import { FEATS, MISSION, SHIP } from './goals.ts';

export const CUES = byKey(
  (name) => `editor.cue.${name}`,
  [
    ['round', amount('round', 3)],
    ['approach', target('target'), { within: number('within', 1) }],
    ...FEATS,
    ['destroyed', SHIP],
    ['goal', { type: 'objective', label: 'objective', hint: 'cueGoal', ...REQUIRED }],
  ],
);

const to = { to: target('recipient', ['ship'], { all: true, blank: 'doer' }) };

export const EFFECTS = byKey(
  (name) => `editor.effect.${name}`,
  [
    ['message', text('message', { rows: 2, ...REQUIRED }), to],
    ['reveal', target('target'), to],
    ['damage', amount('damage', 1), to],
    ['energy', amount('energy', 100, { signed: true, hint: 'energy' }), to],
    ['item', text('item', { isItem: true, ...REQUIRED }), to],
    ['mission', group('mission', MISSION, { required: true, start: { briefing: '' } }), to],
    ['create', variant('kind', 'created', REQUIRED)],
    ['move', place('moved', { required: true, hint: 'moved' }), { to: place('destination', { blank: 'nowhere' }) }],
    ['remove', target('target')],
    ['orders', variant('orders', 'orders', REQUIRED), { to: target('recipient', ['master']) }],
    ['clock', { type: 'clock', label: 'turnSeconds', start: 30, ...REQUIRED }],
    ['prompt', text('message', { rows: 2, ...REQUIRED })],
  ],
);

function hasDoer(event: Spot): boolean {
  return !['round', 'destroyed'].some((cue) => isWritten(under(event, 'when', cue)));
}

export const EVENT: Fields = {
  when: variant('when', 'cue', REQUIRED),
  by: target('by', ['ship'], { blank: 'anyCrew', offered: hasDoer }),
  times: choice('times', ['once', 'each', 'always'], 'once'),
  // oxlint-disable-next-line unicorn/no-thenable -- the author's word, and no function
  then: list('effects', variant('effect', 'effect'), 'addEffect', REQUIRED),
};
