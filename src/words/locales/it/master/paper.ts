import type { Translation } from '../../../phrases.ts';
import type { paper as english } from '../../en/master/paper.ts';

export const paper: Translation<typeof english> = {
  title: 'Carta',
  crews: 'Equipaggi su carta',
  all: 'Tutti gli equipaggi',
  about:
    'Un equipaggio su carta non usa telefoni: il Navigatore porta la mossa al tuo tavolo. Puoi cambiare quando vuoi.',
  desk: 'Apri il tavolo',
  size: 'Formato',
  a4: 'A4',
  letter: 'Letter',
  kit: 'Stampa il kit',
  position: 'Stampa la posizione',
  aboutPrinting: 'La posizione è solo per te: tutto ciò che serve per finire la partita a mano.',
  printing: {
    open: 'Stampa cartelli e schede',
    title: 'Che cosa stampare',
    for: {
      rooms: 'Quel che serve',
      phones: 'Per i telefoni',
      paper: 'Per la carta',
      doors: 'Cartelli',
      master: 'Per il Master',
      all: 'Tutto',
    },
    about: {
      rooms: 'Tre pagine per ogni stanza con i telefoni, una decina per quelle che giocano su carta.',
      phones:
        'Tre pagine a stanza: il cartello per la porta, la pagina d’imbarco e le schede degli ufficiali per chi usa i telefoni.',
      paper:
        'Una decina di pagine a stanza: cartello, missione, nave, mappa, fogli, foglietti, schede degli ufficiali e regole.',
      doors: 'Una pagina per ogni porta, con il nome e nessun segreto.',
      master: 'La mappa vera, le missioni e le tabelle, per condurre senza portatile.',
      all: 'Le pagine per la carta e quella d’imbarco. Con tutte le stanze, anche le pagine del Master.',
    },
    room: 'Per quale stanza',
    everyRoom: 'Tutte',
    place: 'Dove si giocherà',
    anywhere: 'Altrove, o non so',
    here: 'Su questa rete',
    aboutAnywhere:
      'Le pagine d’imbarco avranno il codice della stanza e nessun indirizzo, così valgono ovunque. Sul posto si inquadra il codice QR di «Prova la rete», e si scrive quello della stanza.',
    aboutHere:
      'Le pagine d’imbarco avranno un codice QR per {{address}}. Su un’altra rete non funzionerà, e anche questa può cambiare indirizzo da un giorno all’altro.',
    wifi: 'Stampa anche il codice QR e la password del Wi-Fi «{{name}}»',
  },
  making: 'Preparo il PDF…',
  made: 'Il PDF è tra i file scaricati.',
  display: 'Schermo della stanza',
  aboutDisplay:
    'Uno schermo qualsiasi nella stanza di {{ship}} può mostrare la chiamata e il conto alla rovescia, e nient’altro.',
};
