// What every plot tells in the same way: the notes, the radio, the turning points, the twists and the epilogue.
import { type Bilingual, textLanguageFor } from '../../rules/model/text.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { common } from '../../words/texts/generator/common.ts';
import { plots } from '../../words/texts/generator/plots.ts';
import { endingOf } from './aims.ts';
import { READY } from './blocks.ts';
import { nth } from './luck.ts';
import type { Parts, Plot, Stage, Written } from './plot.ts';

type Story = Required<Pick<Parts, 'events' | 'epilogue'>> & Readonly<{ notes: Bilingual; broadcast: Written }>;

/** A plot's twist waits until the crews have met. */
const TWISTS_FROM = 4;
const TANKER_ENERGY = 200;

export function storyOf(plot: Plot, parts: Parts, stage: Stage): Story {
  const { id } = plot;
  const { roles, hastenings } = stage;
  const { bulletin, opens, beat, cue, twist } = plots[id];
  const { bulletins, tanker, hurry } = common;
  const blanks = { traitor: `$${nth(roles, 0).id}` };
  const endings = roles.map((role) => ({ role, ...endingOf(role, plot, parts, stage) }));
  const hasten = { hasten: 1 };
  return {
    notes: bilingual((t) => {
      const language = textLanguageFor(t.language);
      const crews = endings.map(({ role, note, why }) =>
        t('common.notes.crew', {
          calling: t(`callings.${role.id}.name`),
          role: `$${role.id}`,
          hideout: `$${role.id}-cell`,
          aim: note[language],
          why: why[language],
        }),
      );
      return [
        t(`plots.${id}.notes`, blanks),
        [t('common.notes.crews'), ...crews].join('\n'),
        t('common.notes.rules'),
        t('common.notes.pace', { rounds: hastenings.join(', ') }),
      ].join('\n\n');
    }),
    broadcast: {
      bulletin: true,
      lines: [
        bulletin,
        bulletins.bargains,
        bulletins.aims,
        bulletins.debris,
        bilingual((t) => t('common.bulletins.boarding', { hull: stage.tuning.boardableHull })),
      ],
    },
    events: [
      { when: READY, effects: [{ message: opens, to: 'all' }, ...parts.opening, { beat }, cue] },
      ...hastenings.map((round) => ({ when: { round }, effects: hasten })),
      { when: { roundsLeft: 3 }, effects: common.lastCall },
      {
        when: { twist: twist.name, about: twist.about, from: TWISTS_FROM },
        effects: [{ message: bilingual((t) => t(`plots.${id}.twist.message`, blanks)) }, ...parts.twist],
      },
      {
        when: { twist: tanker.name, about: tanker.about, from: TWISTS_FROM },
        effects: [{ message: tanker.message }, { energy: TANKER_ENERGY }],
      },
      { when: { twist: hurry.name, about: hurry.about, from: TWISTS_FROM }, times: 'always', effects: hasten },
    ],
    epilogue: [
      ...endings.map(({ role, won }) => ({ winner: role.id, text: won })),
      { ending: 'unfinished', text: bilingual((t) => t(`plots.${id}.lost`, blanks)) },
      ...(parts.epilogue ?? []),
      ...roles.map((role) => ({
        winner: role.id,
        text: bilingual((t) => t(`callings.${role.id}.won`, { role: `$${role.id}` })),
      })),
    ],
  };
}
