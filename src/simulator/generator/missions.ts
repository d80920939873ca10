import { textLanguageFor } from '../../rules/model/text.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { callings } from '../../words/texts/generator/callings.ts';
import { plots } from '../../words/texts/generator/plots.ts';
import { endingOf } from './aims.ts';
import { READY } from './blocks.ts';
import { searchOf } from './callings.ts';
import { errandsOf } from './errands.ts';
import type { Parts, Plot, Role, Stage, Step, Written } from './plot.ts';

/** The first crew to do the last of its `errands` brings the prize into play. */
function missionOf({ id }: Role, errands: readonly Step[], ending: readonly Step[]): Written {
  const steps = [...errands, ...ending];
  const briefing = bilingual((t) => {
    const lines = steps.map(({ line }, n) => `${n + 1}. ${line[textLanguageFor(t.language)]}`);
    return [t(`callings.${id}.who`), ...lines].join('\n');
  });
  const sequence = steps.map(({ goal }, n) => (n === errands.length - 1 ? { ...goal, id: READY.goal } : goal));
  return { briefing, goal: { sequence } };
}

/** Every role has about as much to do: its calling's search, its errands, and then its aim. */
export function roleOf(role: Role, plot: Plot, parts: Parts, stage: Stage): Written {
  const errands = errandsOf(role, plot, stage);
  // A parcel goes first, before there is any fighting to lose it in.
  const early = errands.filter(({ goal }) => 'carry' in goal);
  const late = errands.filter((errand) => !early.includes(errand));
  const opening = [...early, searchOf(role, stage), ...late, ...(parts.task ? [parts.task] : [])];
  return {
    id: role.id,
    name: callings[role.id].name,
    ...(early.length > 0 && { cargo: [plots[plot.id].parcel] }),
    mission: missionOf(role, opening, endingOf(role, plot, parts, stage).steps),
  };
}
