import type { Translation } from '../../../phrases.ts';
import type { duties as english } from '../../en/master/duties.ts';

export const duties: Translation<typeof english> = {
  open: 'Incarichi',
  title: 'Gli incarichi di questo dispositivo',
  about:
    'Se i Master sono due o più, spunta su ogni dispositivo ciò di cui si occupa. A chi non spunta niente arriva tutto quello che resta.',
  fallBack: 'Finché il telefono di un Master è spento o fuori portata, i suoi incarichi tornano agli altri.',
  name: { turns: 'Turni', paper: 'Stanze su carta', voices: 'Voci', rulings: 'Decisioni' },
  holds: {
    turns: 'Chiamare gli equipaggi, e le stanze in cui non è collegato nessuno',
    paper: 'I loro turni al tavolo, e le notizie da portare',
    voices: 'La radio, le tue navi e gli spunti della storia',
    rulings: 'Domande ai sensori, abbordaggi e oggetti sconosciuti',
  },
  someRooms: 'Solo alcune stanze su carta',
  taken: 'Su un altro dispositivo',
  takeTheRest: 'Prendi quello che resta',
  anotherMaster: 'Aggiungi un Master',
  elsewhere: 'Agli altri Master: {{count}}',
};
