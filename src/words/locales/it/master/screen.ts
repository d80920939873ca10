import type { Translation } from '../../../phrases.ts';
import type { screen as english } from '../../en/master/screen.ts';

export const screen: Translation<typeof english> = {
  locked: 'Questo schermo ha bisogno del suo link',
  whereIsTheLink:
    'Il Master trova i link alla voce Maxischermo: nella pagina d’imbarco, o in Stanze a partita iniziata.',
  round: 'Giro',
  lastRound: 'Ultimo giro',
  practice: 'Giro di prova',
  shipsTime: 'Ora di bordo',
  announcements: 'Annunci',
  welcome: 'Benvenuti a bordo',
  soon: 'Si parte a breve',
  onTurn: 'Di turno',
  stayInRooms: 'La prossima chiamata è in arrivo',
  standBy: 'In attesa',
  getReady: 'Preparate la mossa',
  next: 'Siete i prossimi',
  inTurns: 'Tra {{count}} turni',
  clockStopped: 'Il tempo è fermo',
  paused: 'In pausa',
  over: 'La partita è finita',
  playingOn: 'Ha vinto {{ship}}. Si gioca per gli altri posti.',
  debriefQr: 'Codice QR del resoconto',
  links: {
    title: 'Maxischermo',
    where: 'Uno schermo per',
    corridor: 'Tutti',
    spectators: 'Spettatori',
    qr: 'Codice QR di questo schermo',
    corridorShows:
      'Mostra solo ciò che ogni equipaggio può sapere: il giro, chi è di turno, il conto alla rovescia e i tuoi annunci.',
    roomShows:
      'Per la stanza di questo equipaggio: diventa rosso alla chiamata, conta il tempo e non mostra nulla della nave.',
    warning:
      'Questo link mostra la mappa vera, le navi occultate, i valori di ogni nave e tutte le missioni segrete. Tieni il link e il suo schermo lontani dagli equipaggi.',
    give: 'Crea il link per gli spettatori',
    takeBack: 'Ritira il link',
  },
};
