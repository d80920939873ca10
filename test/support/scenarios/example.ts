import { readScenario } from '../../../src/scenario/read.ts';

export const CLEAN = `format: 1
title: { it: Prima pattuglia, en: First patrol }
map: { width: 26, height: 26 }
table:
  { turnSeconds: 60, lastRound: 40, calls: auto, radio: master, boarding: master, fleet: auto }
ships:
  - id: aurora
    name: Aurora
    control: crew
    class: cruiser
    skill: 0
    at: C4
    facing: E
    hull: 12
    energy: 500
    limits: { radar: 8 }
    power: { shields: 2, speed: 0, turrets: 0, radar: 5 }
    mission:
      briefing: Chart Vesta, then report to Portolano.
      goal: { sequence: [{ orbit: vesta }, { dock: portolano }] }
things:
  - { id: vesta, kind: planet, name: Vesta, at: H9, richness: 100, landingDamage: 5, charted: true }
  - { id: portolano, kind: station, name: Portolano, at: M3, fee: 15, repairPrice: 20, upgradePrice: 80 }
  - { id: hulk, kind: wreck, at: F12, energy: 200 }
  - { id: echo, kind: unknown, at: P20, nature: A mine from an old war }
`;

export function changed(clean: string, typed: string) {
  if (!CLEAN.includes(clean)) throw new Error(`The example has no ${clean}`);
  return CLEAN.replace(clean, () => typed);
}

export function lineOf(words: string) {
  return CLEAN.slice(0, CLEAN.indexOf(words)).split('\n').length;
}

export function faultsOf(text: string) {
  const read = readScenario(text);
  return 'faults' in read ? read.faults : [];
}
