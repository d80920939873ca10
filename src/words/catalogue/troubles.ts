import type { Phrases } from '../phrases.ts';

export const troubles = {
  malformed: { en: 'The request cannot be read. {{detail}}', it: 'La richiesta non è leggibile. {{detail}}' },
  faultyScenario: { en: 'The scenario has faults. {{detail}}', it: 'Lo scenario contiene errori. {{detail}}' },
  unknownToken: {
    en: 'This link is not valid, or is no longer valid.',
    it: 'Questo link non è valido, o non lo è più.',
  },
  unknownCode: {
    en: 'No room has that code. Check it against your room’s card.',
    it: 'Nessuna stanza ha questo codice. Confrontalo con quello della tua stanza.',
  },
  forbidden: { en: 'This seat may not do that.', it: 'Questo posto non può farlo.' },
  notCommander: { en: 'Only the commander gives the order.', it: 'Solo il Comandante dà l’ordine.' },
  notRevealed: { en: 'The game has not been revealed yet.', it: 'La partita non è ancora stata svelata.' },
  notFound: { en: 'There is nothing at this address.', it: 'A questo indirizzo non c’è nulla.' },
  commandIdReused: {
    en: 'That command id has already been used for a different command.',
    it: 'Questo id è già stato usato per un altro comando.',
  },
  tooLarge: {
    en: 'That is too large. Plancia takes 1 MB for a scenario and 64 KB for anything else.',
    it: 'È troppo grande. Plancia accetta 1 MB per uno scenario e 64 KB per il resto.',
  },
  roomFull: {
    en: 'This room already has 100 seats. Ask the Master to revoke an old one.',
    it: 'Questa stanza ha già 100 posti. Chiedi al Master di revocarne uno vecchio.',
  },
  tooFast: {
    en: 'Too many tries in a short time. Wait a moment.',
    it: 'Troppi tentativi in poco tempo. Aspetta un momento.',
  },
  internal: {
    en: 'Plancia has run into a fault of its own. Nothing was changed.',
    it: 'Plancia ha incontrato un errore interno. Nulla è cambiato.',
  },
  notStored: {
    en: 'That could not be saved, so it was not done: {{detail}}. Check the laptop’s disk.',
    it: 'Il salvataggio non è riuscito, quindi nulla è cambiato: {{detail}}. Controlla il disco del portatile.',
  },
  notASave: {
    en: 'That is not a saved game of Plancia’s, or it is damaged. Export it again.',
    it: 'Non è una partita salvata di Plancia, oppure è danneggiata. Esportala di nuovo.',
  },
  impossibleSave: {
    en: 'That file holds a figure that no game can reach ({{figure}}, at move {{entry}}), so it has been altered and was not imported.',
    it: 'Quel file contiene un valore che nessuna partita può raggiungere ({{figure}}, alla mossa {{entry}}): è stato alterato, e non è stato importato.',
  },
  newerSave: {
    en: 'That game was saved by a newer Plancia. Update this one to open it.',
    it: 'Quella partita è stata salvata da un Plancia più recente. Aggiorna questo per aprirla.',
  },
  alreadyHere: {
    en: 'That game is already on this laptop. To replace it with the file, delete it first.',
    it: 'Quella partita è già su questo portatile. Per sostituirla con il file, prima eliminala.',
  },
  notJson: {
    en: 'Its body must be JSON, sent as application/json.',
    it: 'Il corpo deve essere JSON, inviato come application/json.',
  },
  line: { en: 'Line {{line}}: {{message}}', it: 'Riga {{line}}: {{message}}' },
} as const satisfies Phrases;
