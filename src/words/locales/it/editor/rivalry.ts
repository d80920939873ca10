import type { Translation } from '../../../phrases.ts';
import type { rivalry as english } from '../../en/editor/rivalry.ts';

export const rivalry: Translation<typeof english> = {
  title: 'I rivali contano?',
  acts: 'Interazioni fra equipaggi in una partita, in media: salve {{volley}}; abbordaggi {{boarding}}; doni {{gift}}; accordi {{deal}}.',
  stylesTitle: 'Si vince con una sola idea in testa?',
  styles_one:
    'Il corridore ignora tutti, l’attaccabrighe attacca tutti, il furtivo non si fa vedere. Ognuno ha giocato 1 partita su ogni nave, contro veterani.',
  styles_other:
    'Il corridore ignora tutti, l’attaccabrighe attacca tutti, il furtivo non si fa vedere. Ognuno ha giocato {{count}} partite su ogni nave, contro veterani.',
  figures: {
    sameRound: 'Vittorie nello stesso giro anche a rivali fermi',
    lively: 'Partite con almeno tre interazioni fra equipaggi',
    varied: 'Fra queste, con interazioni di due tipi',
    contested: 'Vincitori attaccati negli ultimi tre giri',
    emptyTurns: 'Turni senza rivali, nuovi contatti né azioni',
    rematch: 'Vittorie di chi ricorda la partita precedente',
    racer: 'Vittorie del corridore con {{ship}}',
    brawler: 'Vittorie dell’attaccabrighe con {{ship}}',
    hider: 'Vittorie del furtivo con {{ship}}',
  },
  inRole: {
    racer: 'Vittorie del corridore nel ruolo «{{part}}»',
    brawler: 'Vittorie dell’attaccabrighe nel ruolo «{{part}}»',
    hider: 'Vittorie del furtivo nel ruolo «{{part}}»',
  },
  atMost: 'al massimo {{share}}',
  atLeast: 'almeno {{share}}',
  sure: { met: 'rispettato', missed: 'mancato' },
  unsure: { met: 'forse rispettato', missed: 'forse mancato' },
  allMet: 'I rivali contano: tutti i criteri misurati sono rispettati.',
  someMissed_one: 'I rivali potrebbero contare di più: 1 criterio su {{of}} non è rispettato.',
  someMissed_other: 'I rivali potrebbero contare di più: {{count}} criteri su {{of}} non sono rispettati.',
  advice: {
    sameRound: 'Chi vince quasi non si accorge dei rivali. Fa’ che a due missioni serva la stessa cosa.',
    lively:
      'Gli equipaggi hanno poco a che fare fra loro. Incrocia le loro rotte, e lascia meno energia di quanta ne serve a tutti.',
    varied: 'Gli equipaggi interagiscono in un modo solo. Da’ loro un carico da rubare e luoghi da vendere.',
    contested: 'Nessuno ferma chi è in testa. Annuncia l’ultimo obiettivo, e fallo durare qualche turno.',
    emptyTurns: 'In troppi turni si vola e basta. Rimpicciolisci la mappa, o metti qualcosa lungo la strada.',
    rematch: 'Chi ha già giocato è avvantaggiato. Sorteggia i nascondigli in zone più ampie.',
    racer: 'Ignorare tutti conviene. Da’ ai rivali le notizie e il tempo per raggiungere chi corre dritto alla meta.',
    brawler: 'Attaccare tutti conviene. Rendi l’energia più scarsa, o le navi più equilibrate.',
    hider: 'Nascondersi conviene. Rendi più caro l’occultamento, o tieni gli equipaggi più a lungo allo scoperto.',
  },
  badStyles: 'Scrivi none, oppure uno o più di questi separati da virgole: {{styles}}.',
  help: {
    replays: 'quante partite rigiocare con i rivali del vincitore fermi (di norma: fino a {{most}})',
    rematches: 'quante partite giocare con un equipaggio che sa dov’era tutto la volta prima (di norma: nessuna)',
    styles: 'gli stili a senso unico da provare, separati da virgole, oppure none',
    styleGames: 'quante partite gioca ogni stile su ogni nave (di norma: fino a {{most}} fra tutte le navi)',
  },
};
