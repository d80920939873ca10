import type { Phrases } from '../../phrases.ts';
import { procedure } from './procedure.ts';

/** The Master's printed pages. */
export const byHand = {
  secret: { en: 'For the Master alone', it: 'Solo per il Master' },
  map: { en: 'The true map', it: 'La mappa vera' },
  procedure,
  position: {
    title: { en: 'The position', it: 'La posizione' },
    opening: {
      en: 'Before round 1 of {{last}}, on a map of {{width}} × {{height}}.',
      it: 'Prima del giro 1 di {{last}}, su una mappa di {{width}} × {{height}}.',
    },
    round: {
      en: 'Round {{round}} of {{last}}, on a map of {{width}} × {{height}}.',
      it: 'Giro {{round}} di {{last}}, su una mappa di {{width}} × {{height}}.',
    },
    about: {
      en: 'The numbers here are those of the true map. Each crew numbers its contacts in its own way, so go by names and cells.',
      it: 'I numeri qui sono quelli della mappa vera. Ogni equipaggio numera i contatti a modo suo, quindi usa nomi e caselle.',
    },
    turnOrder: { en: 'The ships, in turn order', it: 'Le navi, in ordine di turno' },
    things: { en: 'Everything else', it: 'Tutto il resto' },
    control: {
      crew: { en: 'Crew', it: 'Equipaggio' },
      computer: { en: 'Computer', it: 'Computer' },
      master: { en: 'Master', it: 'Master' },
    },
    onTurn: { en: 'ON TURN', it: 'DI TURNO' },
    played: { en: 'has played', it: 'ha giocato' },
    withdrawn: { en: 'Out of the game', it: 'Fuori gioco' },
    velocity: { en: 'Velocity: {{east}} east, {{south}} south', it: 'Moto: {{east}} a est, {{south}} a sud' },
    fees: { en: 'Fees paid on this stay: {{paid}}', it: 'Tasse pagate in questa sosta: {{paid}}' },
    bought: { en: 'Already bought: {{goods}}', it: 'Già comprato: {{goods}}' },
    talking: { en: 'On the radio: {{ships}}.', it: 'Alla radio: {{ships}}.' },
    hailing: { en: 'Waiting for Go: {{ships}}.', it: 'In attesa del Via: {{ships}}.' },
    away: { en: '{{ship}} has a party on {{target}}.', it: '{{ship}} ha una squadra su {{target}}.' },
    leaving: {
      en: '{{ship}} wants to send a party to {{target}}.',
      it: '{{ship}} vuole mandare una squadra su {{target}}.',
    },
    question: { en: '{{ship}} asks about {{target}}: “{{text}}”', it: '{{ship}} chiede di {{target}}: «{{text}}»' },
  },
  orders: {
    hold: { en: 'Holds its place', it: 'Resta dov’è' },
    flee: { en: 'Flees from the crews', it: 'Fugge dagli equipaggi' },
    patrol: { en: 'Patrols {{route}}', it: 'Pattuglia {{route}}' },
    trade: { en: 'Trades along {{route}}', it: 'Commercia lungo {{route}}' },
    guard: { en: 'Guards {{target}}', it: 'Sorveglia {{target}}' },
    hunt: { en: 'Hunts {{target}}', it: 'Dà la caccia a {{target}}' },
  },
  quirk: {
    mine: {
      en: 'A mine: takes {{damage}} hull from the first ship to end a move within {{radius}}, and is gone',
      it: 'Una mina: toglie {{damage}} ai Danni della prima nave che si ferma entro {{radius}}, e sparisce',
    },
    wormhole: {
      en: 'A wormhole: whoever enters its cell comes out at {{exit}}',
      it: 'Un tunnel: chi entra nella sua casella esce in {{exit}}',
    },
    nebula: {
      en: 'A nebula of radius {{radius}}: into it or out of it, radars reach only the next cell',
      it: 'Una nebulosa di raggio {{radius}}: verso l’interno o dall’interno i radar vedono solo la casella accanto',
    },
    beacon: {
      en: 'A beacon: whoever reaches it charts the planets, stations and wrecks within {{radius}}',
      it: 'Un radiofaro: chi lo raggiunge scopre pianeti, stazioni e relitti entro {{radius}}',
    },
    derelict: {
      en: 'A derelict: once reached, a wreck with {{energy}} energy',
      it: 'Una nave alla deriva: una volta raggiunta, è un relitto con {{energy}} di energia',
    },
    artefact: {
      en: 'An artefact: the first ship to reach it takes “{{item}}”',
      it: 'Un manufatto: la prima nave che lo raggiunge prende «{{item}}»',
    },
    creature: {
      en: 'A creature: each round it moves up to {{speed}} towards the nearest visible crew within {{radius}}, or wanders, and drains {{drain}} energy from ships in its cell',
      it: 'Una creatura: a ogni giro muove fino a {{speed}} verso l’equipaggio visibile più vicino entro {{radius}}, o vaga, e toglie {{drain}} di energia alle navi nella sua casella',
    },
  },
  missions: {
    title: { en: 'The missions', it: 'Le missioni' },
    about: {
      en: 'What is done stays done. To reach a cell is to end a turn there. A kill counts for every crew that damaged that ship in this round or the last. An escort or a protector keeps within {{escortRange}} of its ward; a delivery to a ship needs it within {{transferRange}}.',
      it: 'Ciò che è fatto resta fatto. Raggiungere una casella è finirvi un turno. Una distruzione vale per chi ha danneggiato quella nave in questo giro o nel precedente. Chi scorta o protegge resta entro {{escortRange}} dalla nave; per consegnare a una nave bisogna averla entro {{transferRange}}.',
    },
  },
  events: {
    title: { en: 'Events still to come', it: 'Eventi ancora possibili' },
    whoever: { en: 'whoever set it off (if nobody did, every crew)', it: 'chi lo ha innescato (se nessuno, tutti)' },
    everyone: { en: 'every crew', it: 'ogni equipaggio' },
    only: { en: '{{ship}} only', it: 'solo {{ship}}' },
    spent: { en: 'already done for {{ships}}', it: 'già accaduto a {{ships}}' },
    times: {
      once: { en: 'once', it: 'una volta' },
      each: { en: 'once for each ship', it: 'una volta per nave' },
      always: { en: 'every time', it: 'ogni volta' },
    },
  },
  cue: {
    round: { en: 'As round {{round}} begins', it: 'All’inizio del giro {{round}}' },
    approach: { en: 'On coming within {{within}} of {{target}}', it: 'Arrivando entro {{within}} da {{target}}' },
    destroyed: { en: 'When {{target}} is destroyed', it: 'Alla distruzione di {{target}}' },
    goal: { en: 'When the objective [{{objective}}] is done', it: 'Raggiunto l’obiettivo [{{objective}}]' },
    scan: { en: 'On scanning {{target}}', it: 'Puntando i sensori su {{target}}' },
    orbit: { en: 'On orbiting {{target}}', it: 'Entrando in orbita attorno a {{target}}' },
    land: { en: 'On landing on {{target}}', it: 'Atterrando su {{target}}' },
    dock: { en: 'On docking with {{target}}', it: 'Attraccando a {{target}}' },
    beam: { en: 'On beaming to {{target}}', it: 'Teletrasportandosi su {{target}}' },
    board: { en: 'On boarding {{target}}', it: 'Abbordando {{target}}' },
    talk: { en: 'On talking to {{target}}', it: 'Parlando con {{target}}' },
  },
  effect: {
    message: { en: 'Tell {{to}}: “{{text}}”', it: 'Messaggio per {{to}}: «{{text}}»' },
    reveal: { en: 'Show {{to}} where {{target}} is.', it: 'Rivela la posizione di {{target}} a {{to}}.' },
    damage: { en: 'Take {{amount}} hull from {{to}}.', it: 'Togli {{amount}} ai Danni di {{to}}.' },
    energy: { en: 'Change by {{amount}} the energy of {{to}}.', it: 'Cambia di {{amount}} l’energia di {{to}}.' },
    item: { en: 'Give “{{item}}” to {{to}}.', it: 'Dai «{{item}}» a {{to}}.' },
    mission: { en: 'A new mission for {{to}}:', it: 'Nuova missione per {{to}}:' },
    create: { en: 'Put {{target}} at {{at}}: {{figures}}', it: 'Metti {{target}} in {{at}}: {{figures}}' },
    move: { en: 'Move {{target}} to {{at}}.', it: 'Sposta {{target}} in {{at}}.' },
    remove: { en: 'Remove {{target}}.', it: 'Togli {{target}} dalla mappa.' },
    orders: { en: 'New orders for {{target}}: {{orders}}.', it: 'Nuovi ordini per {{target}}: {{orders}}.' },
    clock: { en: 'From now on, allow {{time}} for a turn.', it: 'Da ora concedi {{time}} per turno.' },
    prompt: { en: 'For you: {{text}}', it: 'Per te: {{text}}' },
  },
  combat: {
    title: { en: 'Combat by hand', it: 'Il combattimento a mano' },
    steps: {
      en: '1. The attacker pays for its shots. The target pays {{shieldCost}} for each point of shields, then {{torpedo.cost}} for each armed turret; only what it pays for works. Those turrets fire torpedoes back at the same moment, even as it dies.\n2. d is the distance, at least 1. v is the distance between the two last displacements (none for a moored ship), plus the target’s weaving.\n3. Read the aim below. Add {{aim.perSkill}} × the shooter’s skill, and {{fore}}, {{flank}} or {{aft}} as the target lies fore, on the flank or aft of the shooter. Keep it from {{aim.least}} to {{aim.most}}.\n4. For each shot roll 1 to 100: at or under the aim, it hits. Roll again: over the stop, it takes 1 hull.',
      it: '1. Chi attacca paga i colpi. Il bersaglio paga {{shieldCost}} per punto di Scudi, poi {{torpedo.cost}} per torre armata; funziona solo ciò che paga. Quelle torri rispondono coi siluri nello stesso istante, anche se la nave esplode.\n2. d è la distanza, almeno 1. v è la distanza tra i due ultimi spostamenti (nullo per una nave ormeggiata), più la schivata del bersaglio.\n3. Leggi la mira qui sotto. Aggiungi {{aim.perSkill}} × la capacità di chi spara, e {{fore}}, {{flank}} o {{aft}} se il bersaglio è a prua, sul fianco o a poppa di chi spara. Tienila tra {{aim.least}} e {{aim.most}}.\n4. Per ogni colpo tira da 1 a 100: se non superi la mira, va a segno. Tira ancora: se superi la parata, toglie 1 ai Danni.',
    },
    aim: {
      en: '{{weapon}}: aim = {{base}} - {{perCell}} × d - {{perSpeed}} × v',
      it: '{{weapon}}: mira = {{base}} - {{perCell}} × d - {{perSpeed}} × v',
    },
    stop: {
      en: 'Stop, by the side that is struck (at most {{stop.most}})',
      it: 'Parata, secondo il lato colpito (al massimo {{stop.most}})',
    },
    sides: { en: 'Fore, flank and aft', it: 'Prua, fianco e poppa' },
    sidesAre: {
      en: 'Dark cells are fore, the ship’s own included: within 45° of the bow. Pale grey cells are aft, and white ones on the flank. Turn the page for the other facings.',
      it: 'Le caselle scure sono a prua, compresa quella della nave: entro 45° dalla prua. Le grigio chiaro sono a poppa, le bianche sul fianco. Ruota il foglio per le altre direzioni.',
    },
  },
  figures: {
    title: { en: 'Distances and costs', it: 'Distanze e costi' },
    distance: { en: 'Distance', it: 'Distanza' },
    distanceIs: {
      en: 'Count the columns and the rows between two cells. Beyond the table, take the straight line and round it.',
      it: 'Conta colonne e righe tra due caselle. Oltre la tabella, prendi la linea retta e arrotonda.',
    },
    fees: { en: 'Docking fee', it: 'Tassa di posteggio' },
    turn: { en: 'Turn inside', it: 'Turno di sosta' },
    fee: { en: 'Fee', it: 'Tassa' },
    rescue: {
      en: 'The rescue ship’s limits (it comes with half a tank)',
      it: 'I limiti della nave di soccorso (arriva con mezzo serbatoio)',
    },
  },
  rolls: { en: 'No dice? Cross off the next of these rolls', it: 'Niente dadi? Cancella il prossimo di questi tiri' },
  ledger: {
    title: { en: 'The ledger', it: 'Il registro' },
    turns: { en: 'A line for each turn', it: 'Una riga per turno' },
    from: { en: 'From', it: 'Da' },
    to: { en: 'To', it: 'A' },
  },
} as const satisfies Phrases;
