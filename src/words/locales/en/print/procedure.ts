/** What the computer does, for a Master who has to do it by hand. Every figure is the game's own. */
export const procedure = {
  title: 'Running a turn by hand',
  turn: {
    title: 'The turn',
    text: '1. Copy onto the red sheet what the radar shows, hand it over, and allow {{time}}.\n2. Check the order: each setting within its limit, their sum within the hull, its contacts on the red sheet, the move on the map, energy enough for upkeep and shots. If it fails, refuse it whole. If only a hidden fact is in its way, accept it and let that part fail.\n3. Set power, drive and cloak, and take the upkeep.\n4. Move, and take any docking fee.\n5. Resolve one action.\n6. Add a planet’s yield.\n7. Fill in the white sheet and the ledger, and check the missions and events.\nYour own ships play last, unseen.',
  },
  timeout: {
    title: 'When time runs out',
    text: 'The ship repeats its power and displacement, with no action. Moored, it stays; at the edge, it stops. If it cannot pay, it drops the cloak, then sheds power.',
  },
  seals: {
    title: 'Sealed orders',
    text: 'Play one at its crew’s call, and bring the white sheet. If a contact has come, moved or gone, something has happened to the crew, or the order is illegal, give the crew its turn instead; if time runs out, play it if legal. “Whatever happens” is stopped only by being illegal.',
  },
  moving: {
    title: 'Moving',
    text: 'Warp: up to the speed, and the ship faces the way it went. Impulse: one cell, any facing; each point of speed past the first is weaving. To orbit, land or dock, the speed must cover the distance, may rise to the radar’s limit, and ends at 0. Any other speed above 0 casts off. A landing costs the planet’s damage once.',
  },
  radar: {
    title: 'Radar and cloak',
    text: 'A sheet has the kind, name, cell and facing of all within the radar, but no ship that is cloaked or in a station. Radar 0 sees nothing. An unknown object has no name until scanned or touched. A cloaked ship cannot fire, board, beam, hand over cargo or gain energy.',
  },
  energy: {
    title: 'Energy',
    text: 'A planet yields at each turn in orbit or on the ground, arrival included. Giving, salvaging and handing over an item are actions, within {{reach}}. Energy never goes below 0 or above the tank.',
  },
  stations: {
    title: 'Stations',
    text: 'A ship inside neither attacks nor is attacked. It pays the fee each turn, arrival included, or is put out. As its action it buys what it can pay for: repairs, then equipment, at most {{station.mostUpgrades}} points on each system in a game.',
  },
  damage: {
    title: 'Damage and the pod',
    text: 'While power exceeds the hull, take a point from the highest setting; in a tie speed, then turrets, radar, shields. At hull 0 the ship is a wreck with its energy and cargo (no energy, if abandoned). Its crew has a pod: speed {{pod.limits.speed}} and radar {{pod.limits.radar}} for free, the nearest station on its chart, no action, no objectives, and it cannot be fired on. On docking at a station, or after {{pod.turns}} turns, it gets the rescue ship, in open space, with its tank {{pod.tank.lost}}% full ({{pod.tank.scuttled}}% if it abandoned ship). Your ships leave no pod.',
  },
  sensors: {
    title: 'Sensors and radio',
    text: 'Answer {{questionsATurn}} questions truthfully between two red sheets, about contacts on the latest sheet. One that has left the radar is “lost”, at no cost. A hail also needs a contact on the sheet: name both ships for Go and for Stop. A hail that fails is only “no answer”.',
  },
  boarding: {
    title: 'Boarding',
    text: 'It needs the same cell, and a wreck, a pod, or a ship that agrees, has shields 0 or has hull {{boardableHull}} or less. Beaming needs a mooring. Loose cargo is simply collected. Otherwise name who goes, and rule: repelled, cargo taken, energy taken (usually {{ruling.energy}}) or sabotage (usually {{ruling.hull}} hull).',
  },
  ending: {
    title: 'The end',
    text: 'The first mission completed wins; if one order completes two, the crew on turn does. After round {{lastRound}}, rank by the share of objectives done, then hull, then energy. With nothing done, or a dead heat, nobody wins.',
  },
} as const;
