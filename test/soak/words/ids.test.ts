import { describe, expect, test } from 'vitest';
import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import { kitJob, positionJob, sheetOf } from '../../../src/print/jobs.ts';
import { pdfOf } from '../../../src/print/pdf.ts';
import type { GameEvent } from '../../../src/rules/model/news.ts';
import { newWorld, type Setup } from '../../../src/rules/model/setup.ts';
import { inLanguage, type Language, LANGUAGES } from '../../../src/rules/model/text.ts';
import type { World } from '../../../src/rules/model/world.ts';
import { shipById } from '../../../src/rules/step.ts';
import { playThrough } from '../../../src/simulator/game.ts';
import { drawnLines } from '../../../src/views/drawn.ts';
import { thingViews } from '../../../src/views/master.ts';
import { dueObjectives } from '../../../src/views/objectives.ts';
import { drawnInWords } from '../../../src/words/drawn.ts';
import { eventSentence } from '../../../src/words/events.ts';
import { objectiveSentence } from '../../../src/words/goals.ts';
import { nameOf } from '../../../src/words/names.ts';
import { translator } from '../../../src/words/translator.ts';
import { pagesOf } from '../../support/pdf.ts';
import { setupOf } from '../../support/scenario.ts';
import { idsShownIn, SHIPPED_NAMES, withMarkedIds } from '../../support/scenarios/marked-ids.ts';

const SEED = 1;
const LONG = { timeout: 180_000 };

function nameless<Named extends object>(thing: Named): Named {
  return { ...thing, name: undefined };
}

/** The same game, by an author who gave nothing a name. */
function withoutNames({ ships, things = [], twists = [], ...setup }: Setup): Setup {
  return {
    ...setup,
    ships: ships.map(nameless),
    things: things.map(nameless),
    twists: twists.map(({ effects, ...event }) => ({
      ...event,
      effects: effects.map((effect) => ('thing' in effect ? { ...effect, thing: nameless(effect.thing) } : effect)),
    })),
  };
}

function logLines(world: World, events: readonly GameEvent[], language: Language) {
  return events.map(({ to, about, news }) => {
    const subject = to === null ? { about } : { own: shipById(world, to)?.name ?? null };
    return eventSentence(inLanguage(news, language), inLanguage(subject, language), translator(language));
  });
}

/** The words of the true map, of each mission as the Master has it, and of each crew's sheet at the desk. */
function standingLines(world: World, language: Language) {
  const t = translator(language);
  const truths = thingViews(world, language).flatMap((thing) => {
    const mission = 'mission' in thing ? thing.mission : null;
    const objectives = dueObjectives(mission?.goal).map((objective) => objectiveSentence(objective, t));
    return [nameOf(thing, t), mission?.briefing ?? '', ...objectives];
  });
  const crews = world.ships.filter(({ control }) => control !== 'master');
  const sheets = crews.map((ship) => sheetOf(world, ship, [], false, language).lines);
  return [...truths, JSON.stringify([sheets, drawnInWords(drawnLines(world, language), t)])];
}

async function printed(job: Parameters<typeof pdfOf>[0]) {
  return (await pagesOf(await pdfOf(job))).map(({ text }) => text);
}

/** All that a whole game between computer crews puts into words, and its Master's pages at the start and the end. */
async function wordsOf(setup: Setup) {
  const lines = new Set<string>();
  const opening = newWorld(setup, SEED);
  let world = opening;
  for (const { decision } of playThrough(setup, SEED, () => DOCTRINES.officer)) {
    const isNewRound = decision.world.round !== world.round;
    ({ world } = decision);
    for (const language of LANGUAGES) {
      for (const line of logLines(world, decision.events, language)) lines.add(line);
      for (const line of isNewRound ? standingLines(world, language) : []) lines.add(line);
    }
  }
  const kit = kitJob(opening, { lang: 'it', paper: 'a4' }, () => null);
  const pages = await Promise.all([printed(kit), printed(positionJob(world, { lang: 'en', paper: 'a4' }))]);
  return { status: world.status, lines: [...lines, ...pages.flat()] };
}

describe.each(SHIPPED_NAMES)('over a whole game of %s', (name) => {
  let setup: Setup | undefined;
  const marked = () => (setup ??= setupOf(withMarkedIds(name)));

  test.each([
    ['as it is shipped', marked],
    ['with nothing named', () => withoutNames(marked())],
  ])('no id is told or printed %s', LONG, async (_how, read) => {
    const ids = [...read().ships, ...(read().things ?? [])].map(({ id }) => id);
    expect(
      ids.filter((id) => idsShownIn(id).length === 0),
      'ids that would go unnoticed',
    ).toEqual([]);
    const { status, lines } = await wordsOf(read());
    expect(status).toBe('over');
    expect(lines.flatMap(idsShownIn).slice(0, 5)).toEqual([]);
  });
});
