/** The rules card. Its figures are the game's tuning. */
export const card = {
  turn: {
    title: 'Winning',
    text: 'The first crew to complete its secret mission wins; after round {{lastRound}}, the one that has done most of it. Each turn the commander gives one order: power, a move and one action. If time runs out, the ship repeats its last move.',
  },
  seal: {
    title: 'Sealed orders',
    text: 'While you wait, the commander can seal the next order. It goes by itself at your call, unless a ship has appeared, moved or gone, or something has happened to you. Then you have your turn, and can confirm it in one tap.',
  },
  brisk: {
    title: 'The brisk pace',
    text: 'Your clock starts as soon as your last turn ends, so plan while the others play. At the call you have what is left, and at least a third. In a hard moment, tap for time from your reserve. Sealed orders top it up.',
  },
  power: {
    title: 'Power',
    text: 'Shields, speed, turrets and radar together may not exceed the hull that is left: {{hull}} now. Every hit takes 1 hull, and so 1 point of power.',
  },
  moving: {
    title: 'Moving',
    text: 'Warp goes as many cells as the speed. Impulse goes one, facing any way, and spare speed dodges shots. Orbiting, landing or docking takes one turn, for anything on the radar.',
  },
  energy: {
    title: 'Energy',
    text: 'A turn costs shields + turrets + radar + speed × speed (just the speed on impulse). Refuel by orbiting a planet, from a wreck, or from a willing ship.',
  },
  radar: {
    title: 'Radar and sensors',
    text: 'The radar sees as many cells as it has power. You can scan, hail and attack only what it shows. Sensor questions a turn: {{questionsATurn}}. A cloaked ship is unseen, but cannot fight, refuel or reach an objective, and a turn costs × {{cloak.factor}} + {{cloak.extra}}.',
  },
  debris: {
    title: 'Debris',
    text: 'This space is littered. Each cell that you fly beyond your radar’s range is a {{debris.chance}}% risk of {{debris.hits}} hits on the bow, which shields may stop.',
  },
  combat: {
    title: 'Combat',
    text: 'Each armed turret fires a torpedo, for {{torpedo.cost}} energy. A phaser bank costs {{phaser.cost}} and has range {{phaserRange}}. Near, slow and ahead is easiest to hit. A point of shields stops {{stop.perShield.fore}}% of hits fore, {{stop.perShield.flank}}% on the flank and {{stop.perShield.aft}}% aft, and costs {{shieldCost}} at each attack. Armed turrets always fire back.',
  },
  bargains: {
    title: 'Bargains',
    text: 'On an open channel you can send a position, true or false, and offer energy, cargo or a position. Positions pass at once. The rest is a promise, which each ship keeps by giving from close by, or breaks.',
  },
  stations: {
    title: 'Stations',
    text: 'Inside, a ship is hidden and safe, and can buy repairs and equipment with energy. The docking fee is due every turn, and doubles each time after turn {{station.plainFeeTurns}}.',
  },
  pod: {
    title: 'Losing the ship',
    text: 'At hull 0 the crew goes on in the escape pod, with its mission. It gets a small new ship at a station, or at the latest after turn {{pod.turns}} in the pod.',
  },
} as const;
