/** The players' rules, which must fit one page. Every figure is the game's own. */
export const summary = {
  title: 'The rules on one page',
  aim: {
    title: 'Winning',
    text: 'Each crew has a secret mission, and the first to complete its own wins. After round {{lastRound}}, the crew that has come furthest does. A round is {{minutes}} minutes aboard. Stay in your room.',
  },
  turn: {
    title: 'Your turn',
    text: '1. The Master brings the red sheet: your radar now.\n2. You have {{time}} to choose power, one move and one action. If you are late, the ship repeats its last move.\n3. The navigator follows the Master with both sheets, states the order, and returns with the white sheet: your radar after the move.',
  },
  seals: {
    title: 'Sealed orders',
    text: 'Off turn you may hand in your next order. It goes at your call, unless the radar has changed or something has happened to you: then you have your turn. Marked “whatever happens”, it goes if it is legal.',
  },
  power: {
    title: 'Power',
    text: 'Set shields, speed, turrets and radar, each up to its limit. Together they may not exceed your hull: the hits that you can still take. Radar is how many cells you see.',
  },
  moving: {
    title: 'Moving',
    text: 'Warp takes you to any cell within your speed, in a straight line. Impulse moves one cell at most, ends facing any way, and spends further speed on dodging. In one turn you can orbit, land on or dock with something on your red sheet. Landing costs hull.',
  },
  energy: {
    title: 'Energy',
    text: 'Each turn costs shields + turrets + radar + speed squared (on impulse, + speed). Refill by orbiting a planet, by salvaging a wreck, or from a ship that gives you some; the last two within {{reach}}, which is also the reach for handing cargo to a ship.',
  },
  combat: {
    title: 'Combat',
    text: 'Fire at a ship on your red sheet that is still in radar range after you move: a torpedo for each armed turret ({{torpedo.cost}} energy each), or phasers ({{phaser.cost}} a bank, range {{phaserRange}}). Aim is best up close, at matched speed, with the target ahead. Shields stop some hits; each of the rest takes 1 hull. Armed turrets fire back by themselves, and being attacked costs {{shieldCost}} energy for each point of shields.',
  },
  cloak: {
    title: 'Cloak',
    text: 'Nobody sees you, but you cannot fight, gain energy or reach an objective, and the turn costs {{cloak.factor}} times as much, plus {{cloak.extra}}. You may uncloak and fire in one order.',
  },
  stations: {
    title: 'Stations',
    text: 'Inside you are unseen and safe. You pay a fee each turn, which keeps doubling after turn {{station.plainFeeTurns}}. Energy buys repairs, and up to {{station.mostUpgrades}} more points on each system.',
  },
  sensors: {
    title: 'Sensors',
    text: 'You have {{questionsATurn}} questions from one red sheet to the next, about anything on your latest sheet: shields, turrets, cargo, life, or whatever you think of. To ask before moving, say so as you get the red sheet.',
  },
  radio: {
    title: 'Radio',
    text: 'Hail a ship on your sheet. When the Master calls both names and says “Go”, talk aloud, over any number of turns, until “Stop”. Offers and positions, true or not, go through the Master. A promise may be broken.',
  },
  boarding: {
    title: 'Boarding',
    text: 'In the same cell you can board a wreck, a pod, or a ship that agrees, has no shields or has hull {{boardableHull}} or less. You can beam to what you orbit or lie alongside. Nobody changes room without the Master’s word.',
  },
  pod: {
    title: 'The escape pod',
    text: 'At hull 0, or if you abandon ship, you play on in a pod: speed {{pod.limits.speed}}, radar {{pod.limits.radar}}, no weapons, no objectives. At a station, or after {{pod.turns}} turns, you get a small ship.',
  },
} as const;
