import type { Translation } from '../../../phrases.ts';
import type { playing as english } from '../../en/common/playing.ts';

export const playing: Translation<typeof english> = {
  title: 'Come giocano gli equipaggi',
  seals: {
    label: 'Ordini sigillati',
    on: 'Un equipaggio può fissare l’ordine mentre aspetta. Parte appena arriva il turno.',
    off: 'Un equipaggio dà l’ordine solo nel proprio turno.',
  },
  ownInstruments: {
    label: 'A ciascuno i suoi strumenti',
    on: 'Ogni telefono mostra solo la postazione del suo ufficiale: nella stanza bisogna parlarsi.',
    off: 'Ogni telefono mostra tutte le postazioni: mappa, potenza, sensori e il resto.',
  },
  advice: {
    label: 'Consigli del computer',
    on: 'Suggerisce ordini, rotte e la casella migliore da cui sparare.',
    off: 'Gli equipaggi valutano da soli. Vedono comunque quanto costa un ordine e se è permesso.',
  },
  bargains: {
    label: 'Trattative',
    on: 'Via radio gli equipaggi possono inviare posizioni e fare offerte. Il computer tiene il conto delle promesse.',
    off: 'Via radio si parla soltanto, e ognuno si ricorda da sé le promesse.',
  },
  hangUp: {
    label: 'Gli equipaggi possono riagganciare',
    on: 'Ciascuno dei due può chiudere un dialogo radio.',
    off: 'Un dialogo radio dura finché non dai lo Stop.',
    waits: 'Fino allo «Stop» del Master',
  },
  book: {
    label: 'Da regolamento',
    hint: 'Il gioco originale: chiami tu ogni turno, di un minuto, e dai tu lo Stop alla radio. Niente ordini sigillati, consigli né accordi scritti, e ogni ufficiale vede solo la sua postazione.',
    set: 'Ora si gioca da regolamento.',
    restored: 'Si torna alle opzioni di prima.',
    left: 'Si torna alle opzioni consuete.',
  },
};
