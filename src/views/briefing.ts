import type { World } from '../rules/model/world.ts';
import { isFlownByPeople } from '../rules/turns/turns.ts';
import type { BriefingView } from './types.ts';

/** It says whether any crew plays on paper, which the whole room can see for itself, and not which. */
export function briefingView({ slide, ships }: World): BriefingView | null {
  if (!slide) return null;
  const crews = ships.filter(isFlownByPeople);
  const onPaper = crews.filter(({ paper }) => paper).length;
  return { slide, paper: onPaper === 0 ? 'none' : onPaper < crews.length ? 'some' : 'all' };
}
