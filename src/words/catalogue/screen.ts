import type { Phrases } from '../phrases.ts';

/** The big screen, and the Master's links to it. */
export const screen = {
  locked: { en: 'This screen needs its own link', it: 'Questo schermo ha bisogno del suo link' },
  whereIsTheLink: {
    en: 'The Master finds the links under Big screen: in the lobby, or in Rooms once the game is on.',
    it: 'Il Master trova i link alla voce Maxischermo: nella pagina d’imbarco, o in Stanze a partita iniziata.',
  },
  round: { en: 'Round', it: 'Giro' },
  lastRound: { en: 'Last round', it: 'Ultimo giro' },
  practice: { en: 'Practice round', it: 'Giro di prova' },
  shipsTime: { en: 'Ship’s time', it: 'Ora di bordo' },
  announcements: { en: 'Announcements', it: 'Annunci' },
  toYourRooms: { en: 'Crews, to your rooms', it: 'Equipaggi, nelle vostre stanze' },
  soon: { en: 'Starting soon', it: 'Si parte a breve' },
  onTurn: { en: 'On turn', it: 'Di turno' },
  stayInRooms: { en: 'The next call is coming', it: 'La prossima chiamata è in arrivo' },
  standBy: { en: 'Stand by', it: 'In attesa' },
  getReady: { en: 'Plan your move', it: 'Preparate la mossa' },
  next: { en: 'You’re next', it: 'Siete i prossimi' },
  inTurns: { en: 'Up in {{count}} turns', it: 'Tra {{count}} turni' },
  clockStopped: { en: 'The clock is stopped', it: 'Il tempo è fermo' },
  paused: { en: 'Paused', it: 'In pausa' },
  over: { en: 'The game is over', it: 'La partita è finita' },
  playingOn: {
    en: '{{ship}} has won. Play goes on for the other places.',
    it: 'Ha vinto {{ship}}. Si gioca per gli altri posti.',
  },
  debriefQr: { en: 'QR code for the debrief', it: 'Codice QR del resoconto' },
  links: {
    title: { en: 'Big screen', it: 'Maxischermo' },
    where: { en: 'A screen for', it: 'Uno schermo per' },
    corridor: { en: 'Everybody', it: 'Tutti' },
    spectators: { en: 'Spectators', it: 'Spettatori' },
    qr: { en: 'QR code for this screen', it: 'Codice QR di questo schermo' },
    corridorShows: {
      en: 'Shows only what every crew may know: the round, whose call it is, the countdown and your announcements.',
      it: 'Mostra solo ciò che ogni equipaggio può sapere: il giro, chi è di turno, il conto alla rovescia e i tuoi annunci.',
    },
    roomShows: {
      en: 'For this crew’s room: it turns red at their call, counts their time down, and shows nothing of their ship.',
      it: 'Per la stanza di questo equipaggio: diventa rosso alla chiamata, conta il tempo e non mostra nulla della nave.',
    },
    warning: {
      en: 'This link shows the true map, cloaked ships, every ship’s figures and every secret mission. Keep it, and its screen, away from the crews.',
      it: 'Questo link mostra la mappa vera, le navi occultate, i valori di ogni nave e tutte le missioni segrete. Tieni il link e il suo schermo lontani dagli equipaggi.',
    },
    give: { en: 'Make the spectators’ link', it: 'Crea il link per gli spettatori' },
    takeBack: { en: 'Take the link back', it: 'Ritira il link' },
  },
} as const satisfies Phrases;
