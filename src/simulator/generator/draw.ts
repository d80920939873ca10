import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import { MOST } from '../../rules/model/setup.ts';
import { cellName, displacement, facingAfter } from '../../rules/model/space.ts';
import { bilingual } from '../../words/texts/bilingual.ts';
import { callings } from '../../words/texts/generator/callings.ts';
import { common } from '../../words/texts/generator/common.ts';
import { relayEvents } from './aims.ts';
import { balanceFor } from './balance.ts';
import { planet, voiceOf } from './blocks.ts';
import { hideouts, siteOf } from './callings.ts';
import { castRoles } from './cast.ts';
import { type Luck, luckOf, nth } from './luck.ts';
import { roleOf } from './missions.ts';
import { placeNames, shipNames } from './names.ts';
import { minutesOf, type Pace } from './pace.ts';
import type { Plot, Stage, Written } from './plot.ts';
import { drawSector } from './sector.ts';
import { storyOf } from './story.ts';

export type Sketch = Pace & Readonly<{ plot: Plot; crews: number; seed: number; attempt: number }>;

const PLACE_PRICE = 40;

/** Of one class and evenly spaced, so that only the turn order tells them apart. */
function crewShips({ starts, middle, energies, firstHull }: Stage, luck: Luck): Written[] {
  return shipNames(luck)
    .slice(0, starts.length)
    .map((name, n) => {
      const at = nth(starts, n);
      const facing = facingAfter(displacement(at, middle), 'N');
      return {
        id: name.toLowerCase(),
        name,
        class: 'corvette',
        at: cellName(at),
        facing,
        ...(n === 0 && firstHull !== null && { hull: firstHull }),
        energy: nth(energies, n),
        power: { shields: 1, radar: 5 },
      };
    });
}

/** It sells a hidden place to whoever asks for that by name. */
function pedlar({ roles, claim, portRing }: Stage, name: string): Written {
  const { nature, life, offer, voice } = common.trader;
  const knows = roles
    .slice(0, MOST.known)
    .map((role) => ({ place: siteOf(role), price: PLACE_PRICE, about: callings[role.id].site, say: offer }));
  const ship = {
    id: 'pedlar',
    name,
    class: 'freighter',
    race: 'oruvai',
    at: claim(portRing + 1, 0.3),
    energy: 300,
  };
  return { ...ship, power: { shields: 1, radar: 3 }, nature, life, voice: { ...voiceOf(voice), knows } };
}

/** Draws the empty cells that the roles are sent to, if any are. */
function openSpace({ roles, marks }: Stage): Written[] {
  const needed = roles.some(({ aim, errands }) => aim === 'rendezvous' || errands.includes('reach'));
  return needed ? [{ id: 'marks', name: common.marks, shuffle: marks }] : [];
}

/** Short maps and lists of plain values go on one line, as a person would write them. */
function tidy(document: Document): Document {
  visit(document, (_, node) => {
    if (!isMap(node) && !isSeq(node)) return;
    const values = isMap(node) ? node.items.map(({ value }) => value) : node.items;
    if (values.every((value) => isScalar(value)) && String(node).length < 110) node.flow = true;
  });
  return document;
}

/** A whole scenario, as yet unchecked. The same sketch gives the same one. */
export function drawScenario({ plot, crews, seed, attempt, ...pace }: Sketch): Document {
  const luck = luckOf(seed, `attempt ${attempt}`);
  const balance = balanceFor(crews, pace.rounds, plot.longerStay);
  const sector = drawSector(balance, crews, luck);
  const [word = '', station = '', trader = '', ...names] = placeNames(luck);
  const ports = names.slice(0, balance.places);
  const roles = castRoles(plot, crews, balance, luck);
  const prize = bilingual((t) => t(`plots.${plot.id}.prize`, { word }));
  const stage: Stage = { ...sector, ...balance, roles, word, prize };
  const parts = plot.parts(stage);
  const hidden = hideouts(stage, names.slice(ports.length));
  const { notes, broadcast, events, epilogue } = storyOf(plot, parts, stage);
  const worlds = luck.shuffled(Object.values(common.worlds));
  const fleet = [...(parts.ships ?? []), pedlar(stage, trader)];
  const scenario = {
    format: 1,
    title: bilingual((t) => t(`plots.${plot.id}.title`, { word })),
    summary: bilingual((t) => t(`plots.${plot.id}.summary`)),
    picture: plot.picture,
    minutes: minutesOf(crews, pace),
    notes,
    map: { width: sector.side, height: sector.side },
    table: { turnSeconds: pace.turnSeconds, lastRound: balance.lastRound },
    tuning: balance.tuning,
    broadcast,
    classes: [{ id: 'corvette', name: common.shipClass, limits: balance.limits }],
    draws: [
      { id: 'ports', name: common.ports, shuffle: ports.map((name) => name.toLowerCase()) },
      ...openSpace(stage),
      ...hidden.draws,
      ...(parts.draws ?? []),
    ],
    ships: [...crewShips(stage, luck), ...fleet.map((ship) => ({ id: ship.id, control: 'master', ...ship }))],
    roles: roles.map((role) => roleOf(role, plot, parts, stage)),
    things: [
      ...ports.map((name, n) => planet(name.toLowerCase(), name, nth(sector.ports, n), nth(worlds, n))),
      {
        id: 'station',
        kind: 'station',
        name: station,
        at: sector.claim(2, 0.6),
        charted: true,
        nature: common.station,
      },
      ...hidden.things,
      ...(parts.things ?? []),
    ],
    events: [...hidden.events, ...relayEvents(stage), ...events, ...(parts.events ?? [])].map(
      ({ effects, ...cue }) => ({
        ...cue,
        // oxlint-disable-next-line unicorn/no-thenable -- it is the key of the scenario language
        then: effects,
      }),
    ),
    epilogue,
  };
  return tidy(new Document(scenario, { aliasDuplicateObjects: false }));
}
