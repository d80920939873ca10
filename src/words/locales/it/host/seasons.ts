import type { Translation } from '../../../phrases.ts';
import type { seasons as english } from '../../en/host/seasons.ts';

export const seasons: Translation<typeof english> = {
  title: 'Stagioni',
  lead: 'Una stagione tiene il punteggio degli stessi equipaggi di partita in partita, stasera e il mese prossimo.',
  create: 'Nuova stagione',
  save: 'Salva',
  open: 'Apri',
  leader: '{{games}} · in testa: {{crews}}',
  games: 'Partite',
  noGames: 'Ancora nessuna partita.',
  state: {
    toPlay: 'Ancora da concludere',
    unrevealed: 'Finita: conterà quando sarà svelata',
    deleted: 'Eliminata: i suoi punti restano',
  },
  debrief: 'Resoconto',
  project: 'Mostra sul maxischermo',
  print: 'Stampa',
  export: 'Esporta con le sue partite',
  rename: 'Rinomina',
  remove: {
    open: 'Togli',
    question: 'Togliere «{{title}}» dalla stagione?',
    consequence: 'I suoi punti escono dalla classifica. La partita non viene eliminata.',
  },
  delete: {
    consequence: 'La classifica sparisce per sempre. Le sue partite restano tra quelle salvate.',
    confirm: 'Elimina la stagione',
  },
  fresh: {
    open: 'Nuova partita',
    title: 'Una nuova partita di «{{name}}»',
    lead: 'Le navi prendono i nomi e i colori della stagione. I telefoni entrano con i nuovi codici delle stanze.',
    coming: 'Chi gioca',
    tooMany: 'Questa partita ha navi solo per {{ships}} di questi equipaggi.',
    go: 'Prepara la partita',
  },
  add: {
    open: 'Aggiungi una partita salvata',
    lead: 'Può essere già finita, o preparata per un altro giorno. Se non è cominciata, prende i nomi e i colori degli equipaggi della stagione.',
    game: 'Partita',
    who: 'Chi è a bordo di {{ship}}',
    newcomer: 'Un nuovo equipaggio',
    go: 'Aggiungi',
  },
  import: {
    open: 'Importa una stagione',
    done: 'La stagione è qui. Partite aggiunte: {{added}}.',
    kept: 'Già presenti, e lasciate com’erano: {{kept}}.',
  },
};
