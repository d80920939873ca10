import { type Bilingual, textLanguageFor } from '../../rules/model/text.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { callings } from '../../words/texts/generator/callings.ts';
import { common } from '../../words/texts/generator/common.ts';
import { HINT, READY } from './blocks.ts';
import { nth } from './luck.ts';
import type { Parts, Plot, Role, Stage, Written } from './plot.ts';

type Errand = Readonly<{ text: Bilingual; goal: Written }>;

/** What each calling must find first: a wreck to board, or an object to dock with. Both take the same flying. */
const SITES: Readonly<Record<Role['id'], 'wreck' | 'unknown'>> = {
  smugglers: 'unknown',
  medics: 'wreck',
  surveyors: 'unknown',
  salvors: 'wreck',
  envoys: 'unknown',
  veterans: 'wreck',
  pilgrims: 'unknown',
  reporters: 'wreck',
  players: 'unknown',
  heirs: 'wreck',
  machines: 'unknown',
  cadets: 'wreck',
};
export const CALLINGS: readonly Role['id'][] = Object.keys(SITES).filter((id): id is Role['id'] => id in SITES);

const REFIT_TURNS = 2;

export function siteOf({ id }: Role): string {
  return `${id}-site`;
}

export function boundOf(role: Role, { bound }: Plot, { exception }: Parts): string {
  return exception?.role === role ? exception.bound : bound ? `$${bound}` : role.port(0);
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
      return { id: siteOf(role), kind: SITES[role.id], name: site, at: `$${role.id}-cell`, nature: found };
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
        when: { [deedAt(role)]: siteOf(role) },
        times: 'each' as const,
        effects: { message: callings[role.id].found },
      })),
    ],
  };
}

function deedAt({ id }: Role): 'board' | 'dock' {
  return SITES[id] === 'wreck' ? 'board' : 'dock';
}

function furtherErrands({ port }: Role): Errand[] {
  return [
    { text: bilingual((t) => t('common.pilot', { port: port(2) })), goal: { orbit: port(2) } },
    {
      text: bilingual((t) => t('common.refit', { port: port(3), turns: REFIT_TURNS })),
      goal: { hold: port(3), turns: REFIT_TURNS },
    },
  ];
}

/** Every role has the same amount to do, in other places: its own search, its errands, and then the prize. */
export function roleOf(role: Role, plot: Plot, parts: Parts, stage: Stage): Written {
  const { id } = role;
  const { near, exception } = parts;
  const [hint, bound] = [`$${id}-hint`, boundOf(role, plot, parts)];
  const search = bilingual((t) => t(`callings.${id}.step`, { site: `$${siteOf(role)}` }));
  const errands: Errand[] = [
    ...furtherErrands(role).slice(0, stage.furtherErrands),
    {
      text: bilingual((t) => t(`plots.${plot.id}.task`, { port: role.port(1) })),
      goal: { ...parts.task(role), id: READY.goal },
    },
  ];
  const finale =
    exception?.role === role
      ? exception.finale
      : bilingual((t) => t(`plots.${plot.id}.finale`, { port: bound, turns: stage.stay }));
  const briefing = bilingual((t) => {
    const language = textLanguageFor(t.language);
    const steps = [
      `${t('common.search', { step: search[language], within: HINT, hint })}.`,
      ...errands.map(({ text }) => `${text[language]}.`),
      finale[language],
    ];
    return [t(`callings.${id}.who`), ...steps.map((step, n) => `${n + 1}. ${step}`)].join('\n');
  });
  const sequence = [
    { [deedAt(role)]: siteOf(role), near: hint, within: HINT, text: search },
    ...errands.map(({ goal, text }) => ({ ...goal, text })),
    { carry: stage.prize, to: bound, turns: stage.stay, near, announce: true },
  ];
  return { id, name: callings[id].name, mission: { briefing, goal: { sequence } } };
}
