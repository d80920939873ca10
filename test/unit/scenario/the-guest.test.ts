import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import { newWorld, type Setup } from '../../../src/rules/model/setup.ts';
import { inLanguage } from '../../../src/rules/model/text.ts';
import { readGames } from '../../../src/scenario/read.ts';
import { Game } from '../../support/rules/game.ts';

const games = readGames(readFileSync('scenarios/the-guest.yaml', 'utf8'));
const evening = (crews: number, seed: number): Setup => games.game({ crews, seed }).setup;
const crewsOf = ({ ships }: Setup) => ships.filter(({ mission }) => mission);
const spoken = ({ mission }) => objectivesOf(mission.goal).find(({ password }) => password);
const sentenceOf = (ship): string => inLanguage(spoken(ship).password.words, 'en');
const ownWord = ({ mission }): string => /is “(\w+)”/.exec(inLanguage(mission.briefing, 'en'))[1];

/** Whether the first crew, once it has landed, consoles the Guest with this line in a game with no Master. */
function consoles(setup: Setup, text: string): boolean {
  const game = new Game(newWorld({ ...setup, table: { ...setup.table, radio: 'auto' } }, 1));
  game.master({ type: 'start' });
  game.crew('concordia', { type: 'hail', contact: 'guest' });
  game.master({ type: 'permit', request: game.world.channels[0].id });
  game.master({ type: 'tick', ship: 'concordia', objective: 1, done: true });
  game.crew('concordia', { type: 'say', channel: '1', text });
  return spoken(game.ship('concordia')).done;
}

describe('The Guest', () => {
  test('is consoled by this evening’s sentence, and by none from an earlier one', () => {
    const sentences = [1, 2, 3, 4, 5, 6].map((seed) => sentenceOf(evening(6, seed).ships[0]));
    const tonight = evening(6, 6);
    expect(sentences.map((sentence) => consoles(tonight, sentence))).toEqual([false, false, false, false, false, true]);
  });

  test.each([3, 4, 5, 6, 7, 8])('has %i crews each need the words of both its neighbours', (count) => {
    const crews = crewsOf(evening(count, count));
    for (const [n, ship] of crews.entries()) {
      const neighbours = [ship, crews[(n + 1) % count], crews.at(n - 1)];
      expect(sentenceOf(ship).split(' ').slice(1)).toEqual(neighbours.map(ownWord));
    }
  });

  test('gives no word of a sentence away in its lament, or in a briefing but the crew’s own', () => {
    const setup = evening(8, 1);
    const secret = new Set(crewsOf(setup).flatMap((ship) => sentenceOf(ship).split(' ')));
    const leaked = (text) =>
      inLanguage(text, 'en')
        .split(/\W+/)
        .filter((word) => secret.has(word));
    expect(leaked(setup.ships.find(({ id }) => id === 'guest').voice.greeting)).toEqual([]);
    for (const ship of crewsOf(setup)) expect(leaked(ship.mission.briefing)).toEqual([ownWord(ship)]);
  });
});
