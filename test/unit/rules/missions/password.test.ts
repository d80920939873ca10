import { describe, expect, test } from 'vitest';
import { crewView } from '../../../../src/views/crew.ts';
import { ROOM, type Tale, tale } from '../../../support/rules/tale.ts';

const JUDGE = '{ judge: Greet them, password: { words: { it: luna più sole, en: moon plus sun }, to: b } }';

const onAir = (goal = `all: [${JUDGE}, { reach: A1 }]`) =>
  tale({ goal, b: 'at: F5', ships: { c: 'at: D5' } }).talk('a', 'b');

function say(game: Tale, text: string, ship = 'a', channel = '1') {
  game.crew(ship, { type: 'say', channel, text });
  return game.done[0];
}

describe('R1: a password', () => {
  test.each(['moon plus sun', ' Moon, PLUS  sun!', 'luna piu sole'])('is met by “%s”', (line) => {
    expect(say(onAir(), line)).toBe(true);
  });

  test.each(['sun plus moon', 'moon plus', 'sun moon plus sun moon', '?'])('is not met by “%s”', (line) => {
    expect(say(onAir(), line)).toBe(false);
  });

  test('takes one try a round', () => {
    const game = onAir();
    expect([say(game, 'moon minus sun'), say(game, 'moon plus sun')]).toEqual([false, false]);
    game.turn('a').skipTo('a');
    expect(say(game, 'moon plus sun')).toBe(true);
  });

  test('spends no try on other talk', () => {
    const game = onAir();
    expect(['how are you', 'what a fine moon', 'moon plus sun'].map((line) => say(game, line))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('counts only from its own crew, to its own ship', () => {
    const game = onAir().talk('a', 'c');
    expect([say(game, 'moon plus sun', 'b'), say(game, 'moon plus sun', 'a', '2')]).toEqual([false, false]);
  });

  test('waits for its turn in a sequence', () => {
    const game = onAir(`sequence: [{ reach: A1 }, ${JUDGE}]`);
    say(game, 'moon plus sun');
    expect(game.done).toEqual([false, false]);
  });

  test.each(['en', 'it'] as const)('is in no view of the crew that must find it out, in %s', (language) => {
    const game = onAir();
    const view = JSON.stringify(crewView(game.world, game.ship('a'), ROOM, language));
    expect(view).toContain('Greet them');
    expect(view).not.toMatch(/moon|luna|password/);
  });
});
