import { expect, test } from 'vitest';
import { faultsOf } from '../../../support/scenarios/example.ts';

const file = (head: string) => `format: 1
${head}
map: { width: 20, height: 20 }
crews: { min: 1, max: 2 }
ships: [{ id: a, name: Ara, at: A1 }, { id: b, name: Bora, at: T20 }]
roles: [{ id: spy, mission: { goal: { reach: E5 } } }]
draws:
  - { id: spot, from: C3, to: E5 }
  - { id: word, oneOf: [sun, rain] }
  - { id: order, shuffle: [one, two] }
  - { id: size, cases: [{ use: duel, only: { with: b } }, { use: solo }] }
  - { id: sky, cases: [{ use: wet, only: { with: rain } }, { use: dry }] }
  - { id: echo, cases: [{ use: the $word }] }
  - { id: culprit, cases: [{ use: spy }] }
things:
  - { id: vesta, kind: planet, name: Vesta, at: $spot }
  - { id: hulk, kind: wreck, name: Old $word, at: H8 }`;

test.each(['spy', 'spy.at', 'spot', 'word', 'order.1', 'sky', 'echo', 'culprit', 'vesta.at', 'hulk'])(
  'a title or a summary may not give $%s away',
  (sign) => {
    const fault = { code: 'secretInPublic', name: sign.split('.')[0] };
    expect(faultsOf(file(`title: Find $${sign}`))).toMatchObject([{ ...fault, line: 2 }]);
    expect(faultsOf(file(`title: T\nsummary: { en: Go, it: Cercate $${sign} }`))).toMatchObject([
      { ...fault, line: 3 },
    ]);
  },
);

test('they may say what no deal or draw changes, and the Master’s notes may say anything', () => {
  expect(faultsOf(file('title: $crews for $vesta\nsummary: A $size for $a at $hulk.at\nnotes: $spy $spot'))).toEqual(
    [],
  );
});
