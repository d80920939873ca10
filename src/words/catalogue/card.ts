import type { Phrases } from '../phrases.ts';

/** The rules card. Its figures are the game's tuning. */
export const card = {
  turn: {
    title: { en: 'Winning', it: 'Come si vince' },
    text: {
      en: 'The first crew to complete its secret mission wins; after round {{lastRound}}, the one that has done most of it. Each turn the commander gives one order: power, a move and one action. If time runs out, the ship repeats its last move.',
      it: 'Vince chi compie per primo la propria missione segreta; dopo il giro {{lastRound}}, chi ci è andato più vicino. A ogni turno il Comandante dà un ordine: potenza, una mossa e un’azione. Se il tempo scade, la nave ripete l’ultima mossa.',
    },
  },
  power: {
    title: { en: 'Power', it: 'Potenza' },
    text: {
      en: 'Shields, speed, turrets and radar together may not exceed the hull that is left: {{hull}} now. Every hit takes 1 hull, and so 1 point of power.',
      it: 'La somma di Scudi, Velocità, Torri e Radar non può superare i Danni rimasti: ora {{hull}}. Ogni colpo subito toglie 1 ai Danni, e quindi alla potenza.',
    },
  },
  moving: {
    title: { en: 'Moving', it: 'Movimento' },
    text: {
      en: 'Warp goes as many cells as the speed. Impulse goes one, facing any way, and spare speed dodges shots. Orbiting, landing or docking takes one turn, for anything on the radar.',
      it: 'A warp si percorrono tante caselle quanta è la Velocità. A impulso una sola, con la prua dove si vuole, e la Velocità in più schiva i colpi. Per orbitare, atterrare o attraccare basta un turno, se la meta è sul radar.',
    },
  },
  energy: {
    title: { en: 'Energy', it: 'Energia' },
    text: {
      en: 'A turn costs shields + turrets + radar + speed × speed (just the speed on impulse). Refuel by orbiting a planet, from a wreck, or from a willing ship.',
      it: 'Un turno costa Scudi + Torri + Radar + Velocità × Velocità (a impulso, solo la Velocità). Ci si rifornisce in orbita attorno a un pianeta, da un relitto o da una nave disposta a cederne.',
    },
  },
  radar: {
    title: { en: 'Radar and sensors', it: 'Radar e sensori' },
    text: {
      en: 'The radar sees as many cells as it has power. You can scan, hail and attack only what it shows. Sensor questions a turn: {{questionsATurn}}. A cloaked ship is unseen, but cannot fight or refuel, and a turn costs × {{cloak.factor}} + {{cloak.extra}}.',
      it: 'Il radar vede tante caselle quanta è la sua potenza. Si esamina, si chiama e si attacca solo ciò che mostra. Domande ai sensori per turno: {{questionsATurn}}. Una nave occultata è invisibile, ma non combatte né si rifornisce, e il turno costa × {{cloak.factor}} + {{cloak.extra}}.',
    },
  },
  combat: {
    title: { en: 'Combat', it: 'Combattimento' },
    text: {
      en: 'Each armed turret fires a torpedo, for {{torpedo.cost}} energy. A phaser bank costs {{phaser.cost}} and has range {{phaserRange}}. Near, slow and ahead is easiest to hit. A point of shields stops {{stop.perShield.fore}}% of hits fore, {{stop.perShield.flank}}% on the flank and {{stop.perShield.aft}}% aft, and costs {{shieldCost}} at each attack. Armed turrets always fire back.',
      it: 'Ogni torre armata lancia un siluro, per {{torpedo.cost}} di energia. Un banco phaser costa {{phaser.cost}} e ha portata {{phaserRange}}. Si colpisce meglio un bersaglio vicino, lento e a prua. Ogni punto di Scudi para una parte dei colpi ({{stop.perShield.fore}}% a prua, {{stop.perShield.flank}}% sul fianco, {{stop.perShield.aft}}% a poppa) e costa {{shieldCost}} a ogni attacco. Le torri armate rispondono sempre al fuoco.',
    },
  },
  stations: {
    title: { en: 'Stations', it: 'Stazioni' },
    text: {
      en: 'Inside, a ship is hidden and safe, and can buy repairs and equipment with energy. The docking fee is due every turn, and doubles each time after turn {{station.plainFeeTurns}}.',
      it: 'In stazione la nave è nascosta e al sicuro, e paga in energia riparazioni e potenziamenti. La tassa di posteggio si paga a ogni turno e, dopo il {{station.plainFeeTurns}}º, raddoppia ogni volta.',
    },
  },
  pod: {
    title: { en: 'Losing the ship', it: 'Se la nave esplode' },
    text: {
      en: 'At hull 0 the crew goes on in the escape pod, with its mission. It gets a small new ship at a station, or at the latest after turn {{pod.turns}} in the pod.',
      it: 'Con i Danni a 0 l’equipaggio prosegue nell’escape pod, con la sua missione. Riceve una piccola nave in una stazione, o al più tardi dopo il {{pod.turns}}º turno nel pod.',
    },
  },
} as const satisfies Phrases;
