import type { Phrases } from '../../phrases.ts';

/** The players' rules, which must fit one page. Every figure is the game's own. */
export const summary = {
  title: { en: 'The rules on one page', it: 'Le regole in una pagina' },
  aim: {
    title: { en: 'Winning', it: 'Chi vince' },
    text: {
      en: 'Each crew has a secret mission, and the first to complete its own wins. After round {{lastRound}}, the crew that has come furthest does. A round is {{minutes}} minutes aboard. Stay in your room.',
      it: 'Ogni equipaggio ha una missione segreta: vince il primo che compie la sua. Dopo il giro {{lastRound}} vince chi è più avanti. Un giro vale {{minutes}} minuti a bordo. Restate nella vostra stanza.',
    },
  },
  turn: {
    title: { en: 'Your turn', it: 'Il vostro turno' },
    text: {
      en: '1. The Master brings the red sheet: your radar now.\n2. You have {{time}} to choose power, one move and one action. If you are late, the ship repeats its last move.\n3. The navigator follows the Master with both sheets, states the order, and returns with the white sheet: your radar after the move.',
      it: '1. Il Master porta il foglio rosso: il vostro radar adesso.\n2. Avete {{time}} per scegliere potenza, una mossa e un’azione. Se tardate, la nave ripete l’ultima mossa.\n3. Il Navigatore segue il Master con i due fogli, comunica l’ordine e torna col foglio bianco: il radar dopo la mossa.',
    },
  },
  power: {
    title: { en: 'Power', it: 'Potenza' },
    text: {
      en: 'Set shields, speed, turrets and radar, each up to its limit. Together they may not exceed your hull: the hits that you can still take. Radar is how many cells you see.',
      it: 'Impostate Scudi, Velocità, Torri e Radar, ciascuno entro il suo limite. La somma non può superare i Danni: i colpi che potete ancora subire. Il Radar dice a quante caselle vedete.',
    },
  },
  moving: {
    title: { en: 'Moving', it: 'Movimento' },
    text: {
      en: 'Warp takes you to any cell within your speed, in a straight line. Impulse moves one cell at most, ends facing any way, and spends further speed on dodging. In one turn you can orbit, land on or dock with something on your red sheet. Landing costs hull.',
      it: 'Il warp porta in qualsiasi casella entro la Velocità, in linea retta. L’impulso muove al massimo di una casella, lascia scegliere la prua e usa il resto della Velocità per schivare. In un turno potete orbitare, atterrare o attraccare su ciò che è nel foglio rosso. Atterrare costa Danni.',
    },
  },
  energy: {
    title: { en: 'Energy', it: 'Energia' },
    text: {
      en: 'Each turn costs shields + turrets + radar + speed squared (on impulse, + speed). Refill by orbiting a planet, by salvaging a wreck, or from a ship that gives you some; the last two within {{reach}}, which is also the reach for handing cargo to a ship.',
      it: 'Ogni turno costa Scudi + Torri + Radar + Velocità al quadrato (a impulso, + Velocità). Ci si rifornisce in orbita attorno a un pianeta, da un relitto o da una nave che ne cede; negli ultimi due casi entro {{reach}}, come per consegnare il carico a una nave.',
    },
  },
  combat: {
    title: { en: 'Combat', it: 'Combattimento' },
    text: {
      en: 'Fire at a ship on your red sheet that is still in radar range after you move: a torpedo for each armed turret ({{torpedo.cost}} energy each), or phasers ({{phaser.cost}} a bank, range {{phaserRange}}). Aim is best up close, at matched speed, with the target ahead. Shields stop some hits; each of the rest takes 1 hull. Armed turrets fire back by themselves, and being attacked costs {{shieldCost}} energy for each point of shields.',
      it: 'Si spara a una nave del foglio rosso che dopo la mossa è ancora a portata di radar: un siluro per torre armata ({{torpedo.cost}} di energia l’uno) oppure i phaser ({{phaser.cost}} a banco, portata {{phaserRange}}). Si mira meglio da vicino, alla stessa velocità, col bersaglio a prua. Gli Scudi fermano alcuni colpi; ogni altro toglie 1 ai Danni. Le torri armate rispondono da sole, e subire un attacco costa {{shieldCost}} di energia per punto di Scudi.',
    },
  },
  cloak: {
    title: { en: 'Cloak', it: 'Occultamento' },
    text: {
      en: 'Nobody sees you, but you cannot fight or gain energy, and the turn costs {{cloak.factor}} times as much, plus {{cloak.extra}}. You may uncloak and fire in one order.',
      it: 'Nessuno vi vede, ma non combattete né vi rifornite, e il turno costa {{cloak.factor}} volte tanto, più {{cloak.extra}}. Potete riapparire e sparare con un solo ordine.',
    },
  },
  stations: {
    title: { en: 'Stations', it: 'Stazioni' },
    text: {
      en: 'Inside you are unseen and safe. You pay a fee each turn, which keeps doubling after turn {{station.plainFeeTurns}}. Energy buys repairs, and up to {{station.mostUpgrades}} more points on each system.',
      it: 'Dentro siete invisibili e al sicuro. Ogni turno si paga la tassa di posteggio, che dopo il turno {{station.plainFeeTurns}} raddoppia ogni volta. Con l’energia comprate riparazioni e fino a {{station.mostUpgrades}} punti in più per sistema.',
    },
  },
  sensors: {
    title: { en: 'Sensors', it: 'Sensori' },
    text: {
      en: 'You have {{questionsATurn}} questions from one red sheet to the next, about anything on your latest sheet: shields, turrets, cargo, life, or whatever you think of. To ask before moving, say so as you get the red sheet.',
      it: 'Avete {{questionsATurn}} domande tra un foglio rosso e l’altro, su ciò che è nell’ultimo foglio: scudi, torri, carico, forme di vita o quel che volete. Per chiedere prima di muovere, ditelo quando ricevete il foglio rosso.',
    },
  },
  radio: {
    title: { en: 'Radio', it: 'Radio' },
    text: {
      en: 'Hail a ship on your sheet. When the Master calls both names and says “Go”, talk aloud, over any number of turns, until “Stop”.',
      it: 'Chiamate una nave del vostro foglio. Quando il Master fa i due nomi e dà il «Via», parlate a voce, per quanti turni volete, fino allo «Stop».',
    },
  },
  boarding: {
    title: { en: 'Boarding', it: 'Abbordaggio' },
    text: {
      en: 'In the same cell you can board a wreck, a pod, or a ship that agrees, has no shields or has hull {{boardableHull}} or less. You can beam to what you orbit or lie alongside. Nobody changes room without the Master’s word.',
      it: 'Nella stessa casella potete abbordare un relitto, una pod o una nave che acconsente, è senza Scudi o ha Danni {{boardableHull}} o meno. Dall’orbita o dall’aggancio potete teletrasportarvi. Nessuno cambia stanza senza il permesso del Master.',
    },
  },
  pod: {
    title: { en: 'The escape pod', it: 'Escape pod' },
    text: {
      en: 'At hull 0, or if you abandon ship, you play on in a pod: speed {{pod.limits.speed}}, radar {{pod.limits.radar}}, no weapons, no objectives. At a station, or after {{pod.turns}} turns, you get a small ship.',
      it: 'A Danni 0, o se abbandonate la nave, continuate in una pod: Velocità {{pod.limits.speed}}, Radar {{pod.limits.radar}}, niente armi né obiettivi. In una stazione, o dopo {{pod.turns}} turni, ricevete una piccola nave.',
    },
  },
} as const satisfies Phrases;
