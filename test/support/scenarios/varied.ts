import { readFileSync } from 'node:fs';
import { type Choice, readGames } from '../../../src/scenario/read.ts';

export const COURIER = readFileSync(new URL('../../../examples/the-courier.yaml', import.meta.url), 'utf8');

/** Two to four crews. What a test adds begins on line 12, in the list of things. */
export const PARTY = `format: 1
title: Party
crews: { min: 2, usual: 3 }
map: { width: 20, height: 16 }
ships:
  - { id: a, name: Alba, at: A1 }
  - { id: b, name: Bora, at: T1 }
  - { id: c, name: Ciro, at: A16 }
  - { id: d, name: Diana, at: T16 }
things:
  - { id: orsa, kind: planet, name: { it: Orsa, en: Bear }, at: K8 }
`;

/** The party, with more keys for its first ship. */
export const withAlba = (keys: string, rest = '') => PARTY.replace('at: A1 }', () => `at: A1, ${keys} }`) + rest;

/** Makes a scenario's games, which must be sound. */
export function dealerOf(text: string) {
  const games = readGames(text);
  if ('faults' in games) throw new Error(JSON.stringify(games.faults));
  return (choice: Choice) => {
    const game = games.game(choice);
    if ('faults' in game) throw new Error(JSON.stringify(game.faults));
    return game.setup;
  };
}

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
