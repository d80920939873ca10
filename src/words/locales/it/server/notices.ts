import type { Translation } from '../../../phrases.ts';
import type { notices as english } from '../../en/server/notices.ts';

export const notices: Translation<typeof english> = {
  tooOld: {
    title: 'Questo browser è troppo vecchio per Plancia',
    needs:
      'Serve almeno iOS o Safari {{safari}}, Chrome {{chrome}} o Firefox {{firefox}}. Aggiornalo, oppure apri il link con un altro browser.',
    otherwise:
      'Puoi giocare lo stesso: fatti prestare un telefono, usa quello di un compagno (uno basta per più postazioni) o chiedi al Master i fogli di carta.',
  },
  noScripts: {
    title: 'JavaScript è disattivato',
    needs:
      'A Plancia serve. Attivalo nelle impostazioni del browser e ricarica, oppure apri il link con un altro browser.',
    otherwise:
      'Puoi giocare lo stesso: fatti prestare un telefono, usa quello di un compagno (uno basta per più postazioni) o chiedi al Master i fogli di carta.',
  },
  loading: {
    title: 'Plancia si sta caricando…',
    advice: 'Se ci mette molto, avvicinati al Wi-Fi.',
  },
  missing: {
    title: 'Manca parte della pagina. Nuovo tentativo…',
    safe: 'Tornerà da sola, con il tuo posto e le tue bozze.',
    advice: 'Se continua così, controlla di essere sul Wi-Fi del Master e che Plancia sia aperto sul portatile.',
  },
  broken: {
    title: 'La pagina ha avuto un guasto. Riavvio in corso…',
    safe: 'Tornerà da sola, con il tuo posto e le tue bozze.',
    advice: 'Se continua così, avvisa il Master e prosegui da un altro dispositivo o su carta.',
  },
};
