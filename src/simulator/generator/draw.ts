import { Document, isMap, isScalar, visit } from 'yaml';
import { cellName, displacement, facingAfter } from '../../rules/model/space.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { type Luck, luckOf, nth } from './luck.ts';
import { CALLINGS, type Crew, itemOf, missionOf, siteOf, type Written } from './missions.ts';
import { shipNames } from './names.ts';
import { drawPlot, type Leg } from './plot.ts';
import { drawSector, MOST_HANDICAP, type Sector } from './sector.ts';

export type Sketch = Readonly<{ crews: number; rounds: number; turnSeconds: number; seed: number; attempt: number }>;

const HEARTS = ['derelict', 'beacon', 'nebula', 'creature'] as const;

function things(sector: Sector, plot: readonly Leg[], crews: readonly Crew[]): Written[] {
  const fetches = plot.filter(({ deed }) => deed === 'fetch');
  return sector.sites.map((site) => {
    const { id, kind, name } = site;
    const placed = { id, kind, name, at: cellName(site.at) };
    if (kind === 'unknown') return { ...placed, kind: 'beacon', radius: 4 };
    if (kind !== 'wreck') return { ...placed, charted: true };
    const cargo = crews.filter((crew) => fetches.some((leg) => siteOf(sector, crew, leg) === site)).map(itemOf);
    return { ...placed, energy: 150, ...(cargo.length > 0 && { cargo }) };
  });
}

function crewsOf(count: number, sector: Sector, luck: Luck): Crew[] {
  const [names, callings] = [shipNames(luck), luck.shuffled(CALLINGS)];
  return Array.from({ length: count }, (_, n) => {
    const name = nth(names, n);
    return { id: name.toLowerCase(), name, wedge: (n * sector.wedges) / count, calling: nth(callings, n) };
  });
}

/** Short maps of plain values go on one line, as a person would write them. */
function tidy(document: Document): Document {
  visit(document, (_, node) => {
    if (isMap(node) && node.items.every(({ value }) => isScalar(value)) && String(node).length < 110) node.flow = true;
  });
  return document;
}

/** A whole scenario, as yet unchecked. The same sketch gives the same one. */
export function drawScenario({ crews: count, rounds, turnSeconds, seed, attempt }: Sketch): Document {
  const luck = luckOf(seed, attempt);
  const sector = drawSector(count, luck);
  const plot = drawPlot(sector, rounds, luck);
  const crews = crewsOf(count, sector, luck);
  const heart = nth(luck.shuffled(HEARTS), 0);
  const ships = crews.map((crew, n) => {
    // Whoever plays earlier in the round wins a dead heat, and so starts further out.
    const at = sector.start(crew.wedge, Math.round((MOST_HANDICAP * (count - 1 - n)) / count));
    return {
      id: crew.id,
      name: crew.name,
      at: cellName(at),
      facing: facingAfter(displacement(at, sector.centre), 'N'),
      power: { radar: 5 },
      mission: missionOf(sector, plot, crew, nth(crews, n + count - 1), nth(crews, n + 1)),
    };
  });
  const scenario = {
    format: 1,
    title: bilingual((t) => t(`generator.titles.${heart}`, { name: sector.site('planet', 0).name })),
    summary: bilingual((t) => t('generator.summary', { crews: count })),
    notes: bilingual((t) => t('generator.notes')),
    minutes: 1,
    map: { width: sector.side, height: sector.side },
    table: { turnSeconds, lastRound: 2 * Math.ceil(rounds) + 10 },
    ships,
    things: [{ id: 'heart', kind: heart, at: cellName(sector.centre) }, ...things(sector, plot, crews)],
  };
  return tidy(new Document(scenario, { aliasDuplicateObjects: false }));
}
