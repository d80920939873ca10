import { expect, test } from 'vitest';
import { transcriptOf } from '../../../../src/views/debrief/bargains.ts';
import { conversationsOf } from '../../../../src/views/debrief/lookups.ts';
import type { Debrief } from '../../../../src/views/debrief/types.ts';
import { duel, STAY } from './games.ts';
import { CALL, played, says, type Step } from './played.ts';

const NEAR = duel({ corvo: { at: 'D3', energy: 10 } });
const place = { kind: 'planet', name: 'Eden', at: { x: 9, y: 9 } } as const;
const DEAL: Step[] = [
  CALL,
  says('corvo', 'Eden and 5, for 40?'),
  { type: 'offer', as: 'corvo', channel: '1', give: { place, energy: 5 }, ask: { energy: 40 } },
  { type: 'accept', as: 'aurora', offer: '1.1' },
];
const PAY = { ...STAY, action: { type: 'give', contact: '1', amount: 40 } } as const;

function transcript(debrief: Debrief) {
  return transcriptOf(debrief, conversationsOf(debrief)[0].channel).map(({ about, news, unsettled }) =>
    [about.id, news.type, 'state' in news && news.state, 'untrue' in news && 'untrue', unsettled && 'unsettled']
      .filter(Boolean)
      .join(' '),
  );
}

test('a transcript has the offer, the false place, and what came of each promise after the channel closed', async () => {
  const hangUp = { type: 'hangUp', as: 'aurora', channel: '1' } as const;
  const debrief = await played(NEAR, ...DEAL, hangUp, PAY, ...Array(11).fill(STAY));
  expect(transcript(debrief)).toEqual([
    'corvo said',
    'corvo offered',
    'aurora dealt',
    'corvo placeSent untrue',
    'aurora promise kept',
    'corvo promise broken',
  ]);
  expect(debrief.highlights.filter(({ ship, other }) => ship === 'corvo' && other)).toMatchObject([
    { type: 'falsePlace', other: 'aurora', frame: 1 },
    { type: 'brokenPromise', other: 'aurora', frame: 12 },
  ]);
});

test('a deal outlasts an undo in the transcript, where its payment does not', async () => {
  const debrief = await played(NEAR, ...DEAL, PAY, { type: 'undo' }, { type: 'resume' }, STAY);
  expect(transcript(debrief)).toEqual([
    'corvo said',
    'corvo offered',
    'aurora dealt unsettled',
    'corvo placeSent untrue',
  ]);
});
