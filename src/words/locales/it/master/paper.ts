import type { Translation } from '../../../phrases.ts';
import type { paper as english } from '../../en/master/paper.ts';

export const paper: Translation<typeof english> = {
  title: 'Carta',
  crews: 'Equipaggi su carta',
  all: 'Tutti gli equipaggi',
  about:
    'Un equipaggio su carta non usa telefoni: il Navigatore porta la mossa al tuo tavolo. Puoi cambiare quando vuoi.',
  desk: 'Apri il tavolo',
  size: 'Formato',
  a4: 'A4',
  letter: 'Letter',
  kit: 'Stampa il kit',
  position: 'Stampa la posizione',
  aboutPrinting:
    'Il kit ha le pagine di ogni stanza e le tue. La posizione ha solo le tue: tutto ciò che serve per finire a mano.',
  making: 'Preparo il PDF…',
  made: 'Il PDF è tra i file scaricati.',
  display: 'Schermo della stanza',
  aboutDisplay:
    'Uno schermo qualsiasi nella stanza di {{ship}} può mostrare la chiamata e il conto alla rovescia, e nient’altro.',
};
