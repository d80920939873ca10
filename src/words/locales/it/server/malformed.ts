import type { Translation } from '../../../phrases.ts';
import type { malformed as english } from '../../en/server/malformed.ts';

export const malformed: Translation<typeof english> = {
  whole: 'La richiesta',
  key: '«{{key}}»',
  entry: '{{label}}, voce {{number}}',
  field: {
    id: '«id»',
    text: 'Testo',
    title: 'Nome',
    code: 'Codice della stanza',
    roles: 'Ruoli',
    player: 'Nome di chi gioca',
    players: 'Giocatori',
    seconds: 'Secondi',
    amount: 'Quantità',
  },
  empty: 'non si può lasciare in bianco',
  most: { text: 'al massimo {{limit}} caratteri', list: 'al massimo {{limit}} voci', number: 'al massimo {{limit}}' },
  least: { text: 'almeno {{limit}} caratteri', list: 'almeno {{limit}} voci', number: 'almeno {{limit}}' },
  needs: {
    string: 'serve un testo',
    number: 'serve un numero',
    int: 'serve un numero intero',
    boolean: 'serve true o false',
    array: 'serve un elenco',
    object: 'serve un oggetto, con chiavi e valori',
  },
  unknown: 'non esiste il campo {{keys}}',
  unfit: 'manca, o non è un valore ammesso',
};
