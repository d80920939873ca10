import type { Translation } from '../../../phrases.ts';
import type { making as english } from '../../en/master/making.ts';

export const making: Translation<typeof english> = {
  figures: 'Costruttori e valori',
  voice: 'Carattere e voce',
  aboard: 'Forme di vita e carico',
  model: 'Che tipo di nave è, se la classe non basta',
  race: 'Costruita da',
  lines: 'Battute buone in ogni momento, una per riga',
  about: 'Se dicono (parole separate da virgole)',
  say: 'Risponde',
  addAnswer: 'Aggiungi una risposta',
  knows: 'Luoghi che conosce (al massimo {{most}})',
  price: 'Prezzo, in energia',
  limited: { reserves: 'La sua energia può esaurirsi', berths: 'Gli ormeggi sono contati' },
  reserves: 'Energia in tutto',
  berths: 'Ormeggi',
  exit: 'La casella in cui sbuca',
  item: 'Che cosa finisce nella stiva',
  quirk: {
    radius: 'Raggio, in caselle',
    damage: 'Danni che infligge',
    energy: 'Energia rimasta',
    drain: 'Energia che sottrae',
    speed: 'Caselle per giro',
  },
};
