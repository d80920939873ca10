/** Uses every form of the language, on a map so small that any play runs into them. */
export const RICH = `format: 1
title: { it: Tutto quanto, en: Everything }
summary: A bit of each.
notes: The mule is a spy.
minutes: 90
map: { width: 8, height: 8 }
table: { radio: auto, boarding: auto, playOn: true }
tuning: { torpedoCost: 7, podTurns: 2, escortRange: 2 }
classes:
  - { id: barge, name: { it: Chiatta, en: Barge }, base: freighter, limits: { speed: 2, hull: 20 } }
races:
  - { id: velm, skill: 1 }
ships:
  - id: aurora
    name: Aurora
    at: C4
    cargo: [{ it: Posta, en: Mail }]
    mission:
      briefing: Do a little of everything.
      goal:
        atLeast: 9
        of:
          - { scan: vesta, id: survey, near: D2, text: Survey the planet }
          - { land: vesta }
          - { beam: echo }
          - { board: ghost }
          - { talk: mule }
          - { carry: Mail, to: port }
          - { carry: Idol, to: A1 }
          - { escort: mule, to: H8 }
          - { protect: corvo, turns: 3 }
          - { hold: vesta, turns: 2 }
          - { gather: 300 }
          - { give: 40, to: corvo }
          - { survive: 12 }
          - { power: { shields: 3 } }
          - { judge: Sing a song }
  - id: corvo
    control: computer
    strength: veteran
    class: barge
    race: velm
    limits: { radar: 7 }
    at: E4
    mission:
      goal: { sequence: [{ any: [{ reach: E5 }, { orbit: vesta }] }, { all: [{ dock: port }, { destroy: raider }] }] }
  - { id: mule, control: master, at: D5, orders: { trade: [vesta, H8] } }
  - { id: dog, control: master, at: A8, orders: { guard: mule } }
things:
  - { id: vesta, kind: planet, name: Città di Vesta, at: D3, charted: true }
  - { id: port, kind: station, at: F5 }
  - { id: hulk, kind: wreck, at: B5, energy: 90 }
  - { id: echo, kind: unknown, at: C6 }
  - { id: trap, kind: mine, at: G2, damage: 4 }
  - { id: gate, kind: wormhole, at: D4, exit: G7 }
  - { id: fog, kind: nebula, at: A1, radius: 1 }
  - { id: ghost, kind: derelict, at: E3 }
  - { id: idol, kind: artefact, name: Idol, at: C5 }
  - { id: lamp, kind: beacon, at: E6 }
  - { id: leech, kind: creature, at: H1, drain: 25 }
events:
  - when: { round: 2 }
    then:
      - create: { id: raider, kind: ship, class: scout, at: F3, orders: hunt }
      - { orders: { patrol: [A1, port] }, to: dog }
      - { move: hulk, to: B4 }
      - clock: 45
  - when: { approach: port, within: 2 }
    by: aurora
    times: always
    then: [{ message: Keep off. }, { damage: 1 }]
  - { when: { goal: survey }, then: [{ reveal: raider }, { item: Map }, { energy: -20, to: all }] }
  - { when: { orbit: vesta }, times: each, then: { move: B7 } }
  - { when: { dock: idol }, then: { mission: { goal: { carry: Map, to: mule } }, to: corvo } }
  - { when: { destroyed: mule }, then: [{ remove: dog }, { prompt: Unmask the spy. }] }
`;
