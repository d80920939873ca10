import { bilingual } from '../../../words/texts/bilingual.ts';
import { traitor as words } from '../../../words/texts/generator/plots/traitor.ts';
import { character, hidingPlace, prizeAt, READY, step } from '../blocks.ts';
import { nth } from '../luck.ts';
import type { Plot } from '../plot.ts';

/** One role works for the enemy. Each crew checks one other, so only one finds out which. */
export const traitor: Plot = {
  id: 'traitor',
  picture: 'stranger',
  // With fewer, everybody would know.
  leastCrews: 4,
  aims: { first: 'rendezvous', shared: ['port', 'lair', 'relay'] },
  parts: (stage) => {
    const { roles, at } = stage;
    const spy = nth(roles, 0);
    return {
      task: step(words.own.task, words.own.how, { scan: '$next', near: at(0) }),
      opening: prizeAt(stage, '$drop'),
      near: '$rumour',
      twist: [{ reveal: spy.id }, { damage: 3, to: spy.id }],
      draws: hidingPlace('drop', stage.prize, at(0), 2),
      ships: [character(words, { class: 'cutter', at: stage.claim(3, 0.85) })],
      events: roles.map(({ id }, n) => {
        const checked = nth(roles, n + 1);
        const message = bilingual((t) =>
          t(`plots.traitor.own.${checked === spy ? 'guilty' : 'loyal'}`, { role: `$${checked.id}` }),
        );
        return {
          when: READY,
          by: id,
          effects: checked === spy ? [{ message }, { beat: words.own.found }] : { message },
        };
      }),
      epilogue: [
        { ending: 'mission', text: bilingual((t) => t('plots.traitor.own.named', { traitor: `$${spy.id}` })) },
      ],
    };
  },
};
