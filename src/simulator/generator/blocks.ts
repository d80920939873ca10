// What the plots are built from.
import type { Bilingual } from '../../rules/model/text.ts';
import { common } from '../../words/texts/generator/common.ts';
import type { PlotTexts, VoiceTexts } from '../../words/texts/generator/plot-texts.ts';
import type { Cued, Stage, Step, Written } from './plot.ts';

/** The cue for a crew that has run its last errand. */
export const READY = { goal: 'ready' } as const;
/** A planet's yield: enough that a crew can afford to fight. */
const RICHNESS = 100;

/** A port, where a landing does no harm. */
export function planet(id: string, name: string, at: string, life: Bilingual): Written {
  return { id, kind: 'planet', name, at, charted: true, richness: RICHNESS, landingDamage: 0, life };
}

export function voiceOf({ about, answer, chatter, ...lines }: VoiceTexts): Written {
  return { ...lines, answers: [{ about, say: answer }], lines: [chatter] };
}

/** The ship that the Master speaks for. `ship` has its place, class and so on. */
export function character({ character: { voice, ...looks } }: PlotTexts, ship: Written): Written {
  return { id: 'character', ...looks, power: { shields: 3, turrets: 2, radar: 3 }, ...ship, voice: voiceOf(voice) };
}

/** Draws the cell that briefings give for the prize. */
export function rumourOf(near: string, within: number): Written {
  return { id: 'rumour', name: common.rumour, near, within };
}

/** Draws a cell called `id`, and a rumour of it. */
export function hidingPlace(id: string, name: Bilingual, near: string, within: number): Written[] {
  return [{ id, name, near, within }, rumourOf(`$${id}`, 2)];
}

/** The effects that put a thing on the map and on every chart. */
export function appears(thing: Written): Written[] {
  return [{ create: thing }, { reveal: thing.id, to: 'all' }];
}

/** The prize as an object, which goes to the first ship that reaches it. */
export function prizeAt({ prize }: Stage, at: string): Written[] {
  return appears({ id: 'prize', kind: 'artefact', name: prize, at });
}

/** The events for an object that everybody knows of from the start, and that tells whoever docks with it something. */
export function landmark(id: string, message: Bilingual): Cued[] {
  return [
    { when: { round: 1 }, effects: { reveal: id } },
    { when: { dock: id }, times: 'each', effects: { message } },
  ];
}

/** The effects that bring in a small ship to attack any crew. */
export function raider({ at, rim }: Stage, name: Bilingual): Written[] {
  return appears({ id: 'raider', kind: 'ship', name, class: 'cutter', race: 'zhaur', at: at(rim), orders: 'hunt' });
}

/** A line of a briefing: what a step is for, and then just what to do. */
export function lineOf(why: Bilingual, how: Bilingual, stop = '.'): Bilingual {
  return { it: `${why.it}: ${how.it}${stop}`, en: `${why.en}: ${how.en}${stop}` };
}

/** A step that reads the same on the bridge as in the briefing. */
export function step(why: Bilingual, how: Bilingual, goal: Written): Step {
  return { goal: { ...goal, text: lineOf(why, how, '') }, line: lineOf(why, how) };
}

/** Stops for a ship that goes round the middle. */
export function circuit({ at }: Stage, radius: number): string[] {
  return [0, 1, 2, 3].map((quarter) => at(radius, quarter / 4));
}
