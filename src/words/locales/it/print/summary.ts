import type { Translation } from '../../../phrases.ts';
import type { summary as english } from '../../en/print/summary.ts';

export const summary: Translation<typeof english> = {
  title: 'Le regole in una pagina',
  aim: {
    title: 'Chi vince',
    text: 'Ogni equipaggio ha una missione segreta: vince il primo che compie la sua. Dopo il giro {{lastRound}} vince chi è più avanti. Un giro vale {{minutes}} minuti a bordo. Restate nella vostra stanza.',
  },
  turn: {
    title: 'Il vostro turno',
    text: '1. Il Master porta il foglio rosso: il vostro radar adesso.\n2. Avete {{time}} per scegliere potenza, una mossa e un’azione. Se tardate, la nave ripete l’ultima mossa.\n3. Il Navigatore segue il Master con i due fogli, comunica l’ordine e torna col foglio bianco: il radar dopo la mossa.',
  },
  seals: {
    title: 'Ordini sigillati',
    text: 'Fuori turno potete consegnare il prossimo ordine. Parte alla chiamata, a meno che il radar sia cambiato o vi sia successo qualcosa: allora avete il vostro turno. Con «in ogni caso» parte, purché sia valido.',
  },
  power: {
    title: 'Potenza',
    text: 'Impostate Scudi, Velocità, Torri e Radar, ciascuno entro il suo limite. La somma non può superare i Danni sopportabili, cioè i colpi che potete ancora subire. Il Radar dice a quante caselle vedete.',
  },
  moving: {
    title: 'Movimento',
    text: 'Il warp porta in qualsiasi casella entro la Velocità, in linea retta. L’impulso muove al massimo di una casella, lascia scegliere la prua e usa il resto della Velocità per schivare. In un turno potete orbitare, atterrare o attraccare su ciò che è nel foglio rosso. Atterrare causa danni.',
  },
  energy: {
    title: 'Energia',
    text: 'Ogni turno costa Scudi + Torri + Radar + Velocità al quadrato (a impulso, + Velocità). Ci si rifornisce in orbita attorno a un pianeta, da un relitto o da una nave che ne cede; negli ultimi due casi entro {{reach}}, come per consegnare il carico a una nave.',
  },
  combat: {
    title: 'Combattimento',
    text: 'Si spara a una nave del foglio rosso che dopo la mossa è ancora a portata di radar: un siluro per torre armata ({{torpedo.cost}} di energia l’uno) oppure i phaser ({{phaser.cost}} a banco, portata {{phaserRange}}). Si mira meglio da vicino, alla stessa velocità, col bersaglio a prua. Gli Scudi fermano alcuni colpi; ogni altro fa 1 danno. Le torri armate rispondono da sole, e subire un attacco costa {{shieldCost}} di energia per punto di Scudi.',
  },
  cloak: {
    title: 'Occultamento',
    text: 'Nessuno vi vede, ma non combattete, non vi rifornite né raggiungete una meta, e il turno costa {{cloak.factor}} volte tanto, più {{cloak.extra}}. Potete riapparire e sparare con un solo ordine.',
  },
  stations: {
    title: 'Stazioni',
    text: 'Dentro siete invisibili e al sicuro. Ogni turno si paga la tassa di posteggio, che dopo il turno {{station.plainFeeTurns}} raddoppia ogni volta. Con l’energia comprate riparazioni e fino a {{station.mostUpgrades}} punti in più per sistema.',
  },
  sensors: {
    title: 'Sensori',
    text: 'Avete {{questionsATurn}} domande tra un foglio rosso e l’altro, su ciò che è nell’ultimo foglio: scudi, torri, carico, forme di vita o quel che volete. Per chiedere prima di muovere, ditelo quando ricevete il foglio rosso.',
  },
  radio: {
    title: 'Radio',
    text: 'Chiamate una nave del vostro foglio. Quando il Master fa i due nomi e dà il «Via», parlate a voce, per quanti turni volete, fino allo «Stop». Offerte e posizioni, vere o no, passano dal Master. Le promesse si possono tradire.',
  },
  boarding: {
    title: 'Abbordaggio',
    text: 'Nella stessa casella potete abbordare un relitto, una pod o una nave che acconsente, è senza Scudi o regge al massimo {{boardableHull}} danni. Dall’orbita o dall’aggancio potete teletrasportarvi. Nessuno cambia stanza senza il permesso del Master.',
  },
  pod: {
    title: 'Escape pod',
    text: 'Quando i Danni sopportabili finiscono, o se abbandonate la nave, continuate in una pod: Velocità {{pod.limits.speed}}, Radar {{pod.limits.radar}}, niente armi né obiettivi. In una stazione, o dopo {{pod.turns}} turni, ricevete una piccola nave.',
  },
};
