import { textLanguageFor } from '../../rules/model/text.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { callings } from '../../words/texts/generator/callings.ts';
import { common } from '../../words/texts/generator/common.ts';
import { plots } from '../../words/texts/generator/plots.ts';
import { endingOf } from './aims.ts';
import { READY, step } from './blocks.ts';
import { searchOf, siteOf } from './callings.ts';
import { errandsOf } from './errands.ts';
import type { Cued, Parts, Plot, Role, Stage, Step, Written } from './plot.ts';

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

/** The event that lets everybody off their errands, lest the prize go round among crews that cannot yet use it. */
export function amnesty(plot: Plot, parts: Parts, stage: Stage): Cued[] {
  if (stage.amnesty === null) return [];
  const { message, why, how } = common.amnesty;
  // One step has to stay, in case nobody has yet brought the prize into play. An idle crew does not meet it.
  const token = step(why, how, { power: { shields: 1, speed: 1 } });
  const orders = stage.roles.flatMap((role) => [
    { mission: missionOf(role, [token], [endingOf(role, plot, parts, stage).dash]), to: role.id },
    ...(role.aim === 'lair' ? [{ reveal: siteOf(role), to: role.id }] : []),
  ]);
  return [{ when: { round: stage.amnesty }, effects: [{ message }, ...orders] }];
}
