import type { Translation } from '../../../phrases.ts';
import type { table as english } from '../../en/season/table.ts';

export const table: Translation<typeof english> = {
  title: 'Classifica della stagione',
  place: 'Posto',
  crew: 'Equipaggio',
  firsts: 'Primi posti',
  points: 'Punti',
  byGame: 'Punti per partita',
  game: 'Partita {{number}}: {{title}}',
  after_one: 'Dopo una partita',
  after_other: 'Dopo {{count}} partite',
  empty: 'Ancora nessun punto. Una partita conta quando è finita e svelata.',
  rule: '{{first}} punti al primo posto, {{second}} al secondo, {{third}} al terzo e {{others}} a ogni altro equipaggio che resta fino alla fine. A pari punti, passa avanti chi ha più primi posti.',
};
