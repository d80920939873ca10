import type { Translation } from '../../../phrases.ts';
import type { card as english } from '../../en/bridge/card.ts';

export const card: Translation<typeof english> = {
  turn: {
    title: 'Come si vince',
    text: 'Vince chi compie per primo la propria missione segreta; dopo il giro {{lastRound}}, chi ci è andato più vicino. A ogni turno il Comandante dà un ordine: potenza, una mossa e un’azione. Se il tempo scade, la nave ripete l’ultima mossa.',
  },
  seal: {
    title: 'Ordini sigillati',
    text: 'Mentre aspettate, il Comandante può sigillare il prossimo ordine. Parte da solo alla chiamata, a meno che una nave sia comparsa, sparita o si sia mossa, o vi sia successo qualcosa. In quel caso tocca a voi, e basta un tocco per confermarlo.',
  },
  brisk: {
    title: 'Ritmo serrato',
    text: 'Il vostro tempo parte appena finisce il vostro turno: preparate la mossa mentre giocano gli altri. Alla chiamata avete quel che resta, e almeno un terzo. Nei momenti difficili prendete tempo dalla riserva, che si ricarica con gli ordini sigillati.',
  },
  power: {
    title: 'Potenza',
    text: 'La somma di Scudi, Velocità, Torri e Radar non può superare i Danni sopportabili: ora {{hull}}. Ogni colpo subito ne toglie 1, e quindi toglie potenza.',
  },
  moving: {
    title: 'Movimento',
    text: 'A warp si percorrono tante caselle quanta è la Velocità. A impulso una sola, con la prua dove si vuole, e la Velocità in più schiva i colpi. Per orbitare, atterrare o attraccare basta un turno, se la meta è sul radar.',
  },
  energy: {
    title: 'Energia',
    text: 'Un turno costa Scudi + Torri + Radar + Velocità × Velocità (a impulso, solo la Velocità). Ci si rifornisce in orbita attorno a un pianeta, da un relitto o da una nave disposta a cederne.',
  },
  radar: {
    title: 'Radar e sensori',
    text: 'Il radar vede tante caselle quanta è la sua potenza. Si esamina, si chiama e si attacca solo ciò che mostra. Domande ai sensori per turno: {{questionsATurn}}. Una nave occultata è invisibile, ma non combatte, non si rifornisce né raggiunge una meta, e il turno costa × {{cloak.factor}} + {{cloak.extra}}.',
  },
  debris: {
    title: 'Detriti',
    text: 'Questo spazio è pieno di rottami. Ogni casella percorsa oltre la portata del radar aggiunge {{debris.chance}}% al rischio di {{debris.hits}} colpi a prua, che gli scudi possono fermare.',
  },
  combat: {
    title: 'Combattimento',
    text: 'Ogni torre armata lancia un siluro, per {{torpedo.cost}} di energia. Un banco phaser costa {{phaser.cost}} e ha portata {{phaserRange}}. Si colpisce meglio un bersaglio vicino, lento e a prua. Ogni punto di Scudi para una parte dei colpi ({{stop.perShield.fore}}% a prua, {{stop.perShield.flank}}% sul fianco, {{stop.perShield.aft}}% a poppa) e costa {{shieldCost}} a ogni attacco. Le torri armate rispondono sempre al fuoco.',
  },
  bargains: {
    title: 'Trattative',
    text: 'Su un canale aperto potete inviare una posizione, vera o falsa, e offrire energia, carico o una posizione. Le posizioni passano subito. Il resto è una promessa: ogni nave la mantiene avvicinandosi per consegnare, oppure la tradisce.',
  },
  stations: {
    title: 'Stazioni',
    text: 'In stazione la nave è nascosta e al sicuro, e paga in energia riparazioni e potenziamenti. La tassa di posteggio si paga a ogni turno e, dopo il {{station.plainFeeTurns}}º, raddoppia ogni volta.',
  },
  pod: {
    title: 'Se la nave esplode',
    text: 'Quando i Danni sopportabili finiscono, l’equipaggio prosegue nell’escape pod, con la sua missione. Riceve una piccola nave in una stazione, o al più tardi dopo il {{pod.turns}}º turno nel pod.',
  },
};
