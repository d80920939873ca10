import type { Translate } from '../words/translate.ts';
import { brisk, crew, launch, mission, paper, rooms, seals, turn } from './at-the-table.ts';
import { combat, energy, power, radar, radio, shelter } from './in-space.ts';
import type { Lesson, Teaching } from './lessons.ts';
import type { Mark } from './marks.ts';

const PICTURES: Readonly<Record<Lesson, (t: Translate<'school'>, table: Teaching) => Mark[]>> = {
  rooms,
  mission,
  crew,
  turn,
  paper,
  radar,
  power,
  energy,
  combat,
  radio,
  seals,
  brisk,
  launch,
  shelter,
};

export function pictureOf(lesson: Lesson, table: Teaching, t: Translate<'school'>): Mark[] {
  return PICTURES[lesson](t, table);
}

/** The picture once all its motion is over. */
export function stillOf(marks: readonly Mark[]): Extract<Mark, { type: 'path' | 'label' | 'thing' }>[] {
  return marks.flatMap((mark) => {
    if (mark.type === 'group') return mark.until === undefined ? stillOf(mark.marks) : [];
    return mark.type === 'ripple' || mark.type === 'sweep' ? [] : [mark];
  });
}
