import { cellName } from '../../rules/model/space.ts';
import type { Bilingual } from '../../rules/model/text.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { fill } from '../../words/translate.ts';
import { type Leg, SITE_OF } from './plot.ts';
import { HINT, type Sector, type Site } from './sector.ts';

export const CALLINGS = [
  'surveyors',
  'smugglers',
  'medics',
  'envoys',
  'salvors',
  'pilgrims',
  'spies',
  'collectors',
] as const;

export type Crew = Readonly<{ id: string; name: string; wedge: number; calling: (typeof CALLINGS)[number] }>;
/** A part of the scenario's YAML. */
export type Written = Readonly<Record<string, unknown>>;

const HOLD_TURNS = 2;

export function siteOf(sector: Sector, crew: Crew, leg: Leg): Site {
  return sector.site(SITE_OF[leg.deed], crew.wedge + leg.wedge);
}

/** Named after the ship that wants it, since crews of the same calling must not want the same item. */
export function itemOf(crew: Crew): Bilingual {
  return bilingual((t) => t('generator.item', { item: t(`generator.items.${crew.calling}`), ship: crew.name }));
}

function goalOf(leg: Leg, site: Site, crew: Crew, quarry: Crew | null): Written {
  const near = cellName(site.near);
  switch (leg.deed) {
    case 'orbit':
      return { orbit: site.id };
    case 'hold':
      return { hold: site.id, turns: HOLD_TURNS };
    case 'fetch':
      return { board: site.id, near };
    case 'survey':
      return quarry ? { any: [{ dock: site.id, near }, { destroy: quarry.id }] } : { dock: site.id, near };
    case 'deliver':
      return { carry: itemOf(crew).en, to: site.id };
  }
}

/**
 * The missions interlock. A crew may skip its first survey by destroying the next crew; it knows just where the crew
 * before it must search, and so has something to trade with its own hunter; and every item can be stolen.
 */
export function missionOf(sector: Sector, plot: readonly Leg[], crew: Crew, hunter: Crew, quarry: Crew): Written {
  const shortcut = plot.findIndex(({ deed }) => deed === 'survey');
  const legs = plot.map((leg, n) => ({ leg, site: siteOf(sector, crew, leg), quarry: n === shortcut ? quarry : null }));
  const secrets = plot.filter(({ deed }) => deed === 'fetch').map((leg) => siteOf(sector, hunter, leg));
  const briefing = bilingual((t) =>
    [
      t(`generator.callings.${crew.calling}`),
      ...legs.flatMap(({ leg, site, quarry: prey }) => [
        fill(t, `generator.legs.${leg.deed}`, {
          name: site.name,
          cell: cellName(site.at),
          near: cellName(site.near),
          within: HINT,
          turns: HOLD_TURNS,
          item: t(`generator.items.${crew.calling}`),
        }),
        ...(prey ? [t('generator.shortcut', { ship: prey.name })] : []),
      ]),
      ...secrets.map((site) => t('generator.secret', { ship: hunter.name, name: site.name, cell: cellName(site.at) })),
    ].join(' '),
  );
  return { briefing, goal: { sequence: legs.map((part) => goalOf(part.leg, part.site, crew, part.quarry)) } };
}
