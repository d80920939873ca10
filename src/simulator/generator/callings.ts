// What comes of a role's calling: a hidden place, and the search for it.
import { textLanguageFor } from '../../rules/model/text.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { callings } from '../../words/texts/generator/callings.ts';
import { common } from '../../words/texts/generator/common.ts';
import { HINT } from './blocks.ts';
import { nth } from './luck.ts';
import type { Parts, Role, Stage, Step } from './plot.ts';

/** What each calling must do at its hidden place. Only a wreck is boarded, and all three take the same flying. */
const DEEDS: Readonly<Record<Role['id'], 'board' | 'dock' | 'beam'>> = {
  smugglers: 'dock',
  medics: 'board',
  surveyors: 'beam',
  salvors: 'board',
  envoys: 'dock',
  veterans: 'board',
  pilgrims: 'beam',
  reporters: 'board',
  players: 'beam',
  heirs: 'board',
  machines: 'dock',
  cadets: 'board',
};
export const CALLINGS: readonly Role['id'][] = Object.keys(DEEDS).filter((id): id is Role['id'] => id in DEEDS);

export function siteOf({ id }: Role): string {
  return `${id}-site`;
}

/** The hidden places. They stand evenly round the rim, and each game draws whose is where. */
export function hideouts({ roles, at, rim }: Stage): Required<Pick<Parts, 'draws' | 'things' | 'events'>> {
  const spots = roles.map((_, n) => at(rim, (n + 0.5) / roles.length));
  return {
    draws: [
      { id: 'spots', name: common.spots, shuffle: spots },
      ...roles.flatMap(({ id }, n) => [
        { id: `${id}-cell`, name: callings[id].site, near: `$spots.${n + 1}`, within: 2 },
        {
          id: `${id}-hint`,
          name: bilingual((t) => t('common.hint', { calling: t(`callings.${id}.name`) })),
          near: `$${id}-cell`,
          within: HINT,
        },
      ]),
    ],
    things: roles.map((role) => {
      const { site, found } = callings[role.id];
      const kind = DEEDS[role.id] === 'board' ? 'wreck' : 'unknown';
      return { id: siteOf(role), kind, name: site, at: `$${role.id}-cell`, nature: found };
    }),
    events: [
      {
        when: { round: 1 },
        effects: roles.flatMap(({ id }, n) => {
          const site = siteOf(nth(roles, n + 1));
          return [
            { reveal: site, to: id },
            { message: bilingual((t) => t('common.secret', { site: `$${site}` })), to: id },
          ];
        }),
      },
      ...roles.map((role) => ({
        // An object with no event for docking would wait for the Master to rule.
        when: { [DEEDS[role.id] === 'board' ? 'board' : 'dock']: siteOf(role) },
        times: 'each' as const,
        effects: { message: callings[role.id].found },
      })),
    ],
  };
}

export function searchOf(role: Role): Step {
  const [site, hint] = [siteOf(role), `$${role.id}-hint`];
  const text = bilingual((t) => t(`callings.${role.id}.step`, { site: `$${site}` }));
  return {
    goal: { [DEEDS[role.id]]: site, near: hint, within: HINT, text },
    line: bilingual((t) => t('common.search', { step: text[textLanguageFor(t.language)], within: HINT, hint })),
  };
}
