/** A room’s code and the laptop’s address, which a crew with no Master shows too. */
export const wayIn = {
  address: {
    none: 'This laptop has no address that phones can reach. Join a Wi-Fi network or a phone’s hotspot. If you started Plancia from a terminal, leave out --host.',
    other: 'Phones can’t connect? Try another address.',
    label: 'This laptop’s address',
  },
  wifi: {
    qr: 'QR code for the Wi-Fi',
    name: 'Wi-Fi',
    password: 'Password',
    first: 'Not on the Wi-Fi yet? This one first',
  },
  reached: 'This phone has reached the Master’s laptop.',
  wayIn: {
    qr: 'QR code for {{ship}}',
    orOpen: 'Or open',
    code: 'Code',
  },
} as const;
