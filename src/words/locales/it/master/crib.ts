import type { Translation } from '../../../phrases.ts';
import type { crib as english } from '../../en/master/crib.ts';

export const crib: Translation<typeof english> = {
  title: 'Le sue battute: premine una per mandarla',
  notes: 'Note sul personaggio',
  greeting: 'Saluto',
  about: 'Se dicono: {{about}}',
  otherwise: 'In ogni momento',
  tells: 'Rivela: {{name}}, in {{cell}}',
  sells: 'Vende per {{price}} di energia: {{name}}, in {{cell}}',
  angry: 'Se l’attaccano o l’imbrogliano',
  farewell: 'Congedo',
};
