import type { Translation } from '../../../phrases.ts';
import type { troubles as english } from '../../en/server/troubles.ts';

export const troubles: Translation<typeof english> = {
  malformed: 'Così non va. {{detail}}',
  faultyScenario: 'Lo scenario contiene errori. {{detail}}',
  unknownToken: 'Questo link non è valido, o non lo è più.',
  unknownCode: 'Nessuna stanza ha questo codice. Confrontalo con quello della tua stanza.',
  forbidden: 'Questo posto non può farlo.',
  notCommander: 'Spetta solo al Comandante.',
  noAdvice: 'In questa partita il computer non dà consigli.',
  notRevealed: 'La partita non è ancora stata svelata.',
  notFound: 'A questo indirizzo non c’è nulla.',
  commandIdReused: 'Questo id è già stato usato per un altro comando.',
  tooLarge: 'È troppo grande. Plancia accetta 1 MB per uno scenario e 64 KB per il resto.',
  roomFull: 'Questa stanza ha già 100 posti. Chiedete al Master di revocarne uno vecchio.',
  tooFast: 'Troppi tentativi in poco tempo. Aspetta un momento.',
  internal: 'Plancia ha incontrato un errore interno. Nulla è cambiato.',
  notOpened: 'Non è stato possibile aprire quella partita: {{detail}}. Il suo file è rimasto com’era.',
  notStored: 'Il salvataggio non è riuscito, quindi nulla è cambiato: {{detail}}. Controlla il disco del portatile.',
  notASave: 'Non è una partita salvata di Plancia, oppure è danneggiata. Esportala di nuovo.',
  impossibleSave:
    'Quel file contiene un valore che nessuna partita può raggiungere ({{figure}}, alla mossa {{entry}}): è stato alterato, e non è stato importato.',
  newerSave: 'Quella partita è stata salvata da un Plancia più recente. Aggiorna questo per aprirla.',
  seatInUse: 'Quel dispositivo è ancora collegato, o lo era un attimo fa. Il posto di chi ospita non si può liberare.',
  alreadyHere: 'Quella partita è già su questo portatile. Per sostituirla con il file, prima eliminala.',
  notASeason:
    'Non è una stagione esportata da Plancia, oppure è danneggiata: non è stato importato nulla. Esportala di nuovo.',
  newerSeason: 'Quella stagione è stata salvata da un Plancia più recente. Aggiorna questo per aprirla.',
  crewsMuddled:
    'Questi equipaggi non corrispondono alla partita. Ci si può unire solo a chi tiene la sua nave, e chi ospita la tiene sempre.',
  linkExposed:
    'Il link di chi ospita è stato sostituito dopo la fine di questa partita. Dalla pagina di chi ospita, dalle un nuovo link e riaprila.',
  stillInPlay: 'Questa partita è ancora in corso. Prima concludila.',
  inAnotherSeason: 'Quella partita è in un’altra stagione. Prima toglila da lì.',
  tooManyCrews: 'Quello scenario non ha navi per tutti questi equipaggi. Scegli chi si unisce a un altro, o si ferma.',
  seasonFull:
    'Una stagione contiene al massimo 100 partite e 100 equipaggi. Togli una partita dalla pagina di chi ospita, o cominciane un’altra.',
  notJson: 'Il corpo deve essere JSON, inviato come application/json.',
  line: 'Riga {{line}}: {{message}}',
};
