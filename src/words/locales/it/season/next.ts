import type { Translation } from '../../../phrases.ts';
import type { next as english } from '../../en/season/next.ts';

export const next: Translation<typeof english> = {
  lead: 'Telefoni e schermi ci passano da soli, con gli stessi nomi e gli stessi ruoli. Le stanze tengono i loro codici.',
  unrevealed:
    'Questa partita non è stata svelata: gli equipaggi la lasceranno senza resoconto, e non darà punti finché non la sveli.',
  scenario: 'Scenario',
  again: 'Di nuovo questo',
  crews_one: 'Un equipaggio',
  crews_other: '{{count}} equipaggi',
  crewRange: 'Da {{min}} a {{max}} equipaggi',
  minutes: 'circa {{minutes}} min',
  file: 'Un tuo scenario…',
  unreadable: 'Non è stato possibile leggere quel file.',
  spare_one: 'Resta una nave libera, per un nuovo equipaggio o per il computer.',
  spare_other: 'Restano {{count}} navi libere, per nuovi equipaggi o per il computer.',
  surplus_one: 'C’è un equipaggio di troppo. Scegli chi si unisce a un altro, o si ferma.',
  surplus_other: 'Ci sono {{count}} equipaggi di troppo. Scegli chi si unisce a un altro, o si ferma.',
  changes: 'Un equipaggio se ne va, o si unisce a un altro',
  stays: 'Tiene la sua nave',
  joins: 'Si unisce a {{crew}}',
  sitsOut: 'Si ferma',
  keepScore: 'Tieni il punteggio di partita in partita, in una stagione',
  seasonName: 'Nome della stagione',
  usualName: 'Stagione {{year}}',
  counts: 'Vale per «{{name}}».',
  go: 'Porta tutti a bordo',
  made: 'Gli equipaggi sono passati a un’altra partita.',
  follow: 'Vai alla partita successiva',
};
