// What comes of a role's calling: a hidden place, and the search for it.
import { textLanguageFor } from '../../rules/model/text.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { callings } from '../../words/texts/generator/callings.ts';
import { common } from '../../words/texts/generator/common.ts';
import { cloudId, cloudsOf } from './clouds.ts';
import type { Parts, Role, Stage, Step } from './plot.ts';

export type Deed = 'board' | 'dock' | 'beam';

/** What each calling must do at its hidden place. Only a wreck is boarded. */
export const DEEDS: Readonly<Record<Role['id'], Deed>> = {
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

/**
 * The hidden places. Every crew has them all on its chart but its own, so the game opens with something to bargain
 * over. The `names` are for the clouds.
 */
export function hideouts(stage: Stage, names: readonly string[]): Required<Pick<Parts, 'draws' | 'things' | 'events'>> {
  const { roles, spots, search } = stage;
  const { within: radius, clouded } = search;
  const sites = roles.map((role) => {
    const { site, found } = callings[role.id];
    const kind = DEEDS[role.id] === 'board' ? 'wreck' : 'unknown';
    return { id: siteOf(role), kind, name: site, at: `$${role.id}-cell`, nature: found };
  });
  return {
    draws: [
      { id: 'spots', name: common.spots, shuffle: spots },
      ...roles.map(({ id, spot }) => ({ id: `${id}-cell`, name: callings[id].site, near: spot, within: radius })),
    ],
    things: [...cloudsOf(stage, names), ...sites],
    events: [
      { when: { round: 1 }, effects: { message: common.secret[clouded ? 'cloud' : 'open'] } },
      ...roles.map((role) => {
        const places = roles.filter((rival) => rival !== role).map((rival) => siteOf(rival));
        const shown = clouded ? [...places, cloudId(role, stage)] : places;
        return { when: { round: 1 }, effects: shown.map((id) => ({ reveal: id, to: role.id })) };
      }),
      ...roles.map((role) => ({
        // An object with no event for docking would wait for the Master to rule.
        when: { [DEEDS[role.id] === 'board' ? 'board' : 'dock']: siteOf(role) },
        times: 'each' as const,
        effects: { message: callings[role.id].found },
      })),
    ],
  };
}

export function searchOf(role: Role, { search: { within, clouded } }: Stage): Step {
  const site = siteOf(role);
  const text = bilingual((t) => t(`callings.${role.id}.step`, { site: `$${site}` }));
  return {
    goal: { [DEEDS[role.id]]: site, near: role.spot, within, text },
    line: bilingual((t) =>
      t(`common.search.${clouded ? 'cloud' : 'open'}`, {
        step: text[textLanguageFor(t.language)],
        within,
        spot: role.spot,
      }),
    ),
  };
}
