import type { Phrases } from '../../phrases.ts';

/** A room’s code and the laptop’s address, which a crew with no Master shows too. */
export const wayIn = {
  address: {
    none: {
      en: 'This laptop has no address that phones can reach. Join a Wi-Fi network or a phone’s hotspot, and start Plancia without --host.',
      it: 'Questo portatile non ha un indirizzo raggiungibile dai telefoni. Collegalo a una rete Wi-Fi o all’hotspot di un telefono, e avvia Plancia senza --host.',
    },
    other: {
      en: 'Phones can’t connect? Try another address.',
      it: 'I telefoni non si collegano? Prova un altro indirizzo.',
    },
    label: { en: 'This laptop’s address', it: 'Indirizzo del portatile' },
  },
  wayIn: {
    qr: { en: 'QR code for {{ship}}', it: 'Codice QR di {{ship}}' },
    orOpen: { en: 'Or open', it: 'O apri' },
    code: { en: 'Code', it: 'Codice' },
  },
} as const satisfies Phrases;
