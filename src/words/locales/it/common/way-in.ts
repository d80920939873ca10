import type { Translation } from '../../../phrases.ts';
import type { wayIn as english } from '../../en/common/way-in.ts';

export const wayIn: Translation<typeof english> = {
  address: {
    none: 'Questo portatile non ha un indirizzo raggiungibile dai telefoni. Collegalo a una rete Wi-Fi o all’hotspot di un telefono. Se hai avviato Plancia da un terminale, ometti --host.',
    other: 'I telefoni non si collegano? Prova un altro indirizzo.',
    label: 'Indirizzo del portatile',
  },
  wifi: { qr: 'Codice QR del Wi-Fi', name: 'Wi-Fi', password: 'Password', first: 'Non siete sul Wi-Fi? Prima questo' },
  reached: 'Questo telefono ha raggiunto il portatile del Master.',
  wayIn: {
    qr: 'Codice QR di {{ship}}',
    orOpen: 'O apri',
    code: 'Codice',
  },
};
