import { afterAll, expect, test, vi } from 'vitest';
import { crewPack } from '../../../src/print/jobs.ts';
import { newWorld, type Setup } from '../../../src/rules/model/setup.ts';
import { LANGUAGES } from '../../../src/rules/model/text.ts';
import { logOf, shipAt, viewOf } from '../../../src/table/audience-views.ts';
import { dealerOf, seeds, withAlba } from '../../support/scenarios/varied.ts';
import { MASTER, send, tableOf } from '../../support/table/in-memory.ts';

afterAll(() => void vi.useRealTimers());

/** All that is drawn lies beyond Alba's radar. */
const SCENARIO = withAlba(
  'mission: { briefing: Be loyal., goal: { scan: hulk } }',
  `  - { id: hulk, kind: wreck, name: Hulk, at: $spot, cargo: [$words.1] }
  - { id: trap, kind: mine, at: $hint, only: { with: mined } }
notes: $traitor knows $words.2
roles:
  - { id: traitor, cargo: [Gold], mission: { briefing: You are the traitor., goal: { reach: T9 } } }
  - { id: spy, mission: { briefing: Say $words.2 to $traitor., goal: { talk: traitor } } }
draws:
  - { id: spot, from: L5, to: R12 }
  - { id: hint, near: $spot, within: 2 }
  - { id: words, shuffle: [amber, cedar, dune, frost] }
  - { id: plot, oneOf: [mined, clear] }
events:
  - { when: { round: 2 }, then: { message: It is at $spot., to: spy } }
`,
);

/** Everything that Alba's room is sent or handed in two rounds. */
function sentToAlba(setup: Setup, seed: number) {
  vi.useFakeTimers({ now: 0 });
  const table = tableOf(newWorld(setup, seed));
  const outlets = () =>
    LANGUAGES.map((language) => [
      viewOf(table, 'a', language),
      logOf(table, 'a', 0, language),
      crewPack(table.world, shipAt(table, 'a'), null, language),
    ]);
  const sent = [outlets()];
  for (const type of ['start', ...Array(8).fill('skip')]) {
    expect(send(table, MASTER, { type })).toHaveProperty('answer');
    sent.push(outlets());
  }
  table.close();
  return JSON.stringify(sent);
}

test('games that differ only in what was drawn for others send a crew the same bytes', () => {
  const deal = dealerOf(SCENARIO);
  const games = seeds(40).map((seed) => {
    const setup = deal({ crews: 4, seed });
    const role = setup.drawn!.roles.find(({ ship }) => ship === 'a')?.id ?? 'none';
    return { role, truth: JSON.stringify(setup.drawn), sent: sentToAlba(setup, seed) };
  });
  const distinct = (role: string, part: 'truth' | 'sent') =>
    new Set(games.filter((game) => game.role === role).map((game) => game[part])).size;
  for (const role of ['none', 'traitor']) {
    expect(distinct(role, 'truth')).toBeGreaterThan(4);
    expect(distinct(role, 'sent')).toBe(1);
  }
  // The spy is told some of it, which shows that the comparison can fail.
  expect(distinct('spy', 'sent')).toBeGreaterThan(1);
});
