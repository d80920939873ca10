/** The Wi-Fi, and the check that phones reach the laptop. */
export const venue = {
  title: 'Wi-Fi and phones',
  lead: 'At the venue, before anybody comes, check that a phone can reach this laptop.',
  open: 'Check the venue',
  address: 'This laptop is at {{address}}',
  nobody: 'No phone has reached this laptop yet.',
  reached_one: 'A phone has reached this laptop.',
  reached_other: '{{count}} phones have reached this laptop.',
  changed:
    'This laptop’s address has changed from {{before}} to {{address}}. The codes on this screen are up to date. Phones that were aboard must scan theirs again.',
  showCodes: 'Show the codes',
  dismiss: 'Dismiss',
  printed:
    'The join pages were printed for {{before}}, and this laptop is now at {{address}}: their QR codes will not work. Show each room its code from here, or print them again. The six-character codes still work.',
  check: {
    scan: 'Open Plancia',
    qr: 'QR code of this laptop',
    about: 'It opens no room, so anybody may scan it.',
    likeliest: 'If the page does not open',
    others: 'Other causes',
  },
  wifi: {
    title: 'Join the Wi-Fi',
    lead: 'Give its name and password, and a QR code that joins it will stand beside each room’s.',
    name: 'Name of the Wi-Fi',
    nameHint: 'Exactly as a phone lists it, capitals and spaces too.',
    password: 'Wi-Fi password',
    passwordHint: 'Empty, if it has none. It stays on this laptop, outside the saved games, and only Masters see it.',
    longName: 'A Wi-Fi’s name is never this long.',
    badPassword: 'A Wi-Fi password has from {{least}} to {{most}} characters.',
    save: 'Make its QR code',
    change: 'Change',
    forget: 'Forget it',
    hostOnly: 'The Wi-Fi’s QR code is set up on the laptop, from the host’s page.',
  },
  cause: {
    localOnly: 'Plancia was started for this laptop alone. Stop it, and start it again without --host.',
    addressGone:
      'Plancia was started for an address that this laptop no longer has. Stop it, and start it again without --host.',
    noNetwork:
      'This laptop is on no network. Join the venue’s Wi-Fi or a phone’s hotspot, or turn on the laptop’s own hotspot. No internet is needed.',
    noLease:
      'The network has given this laptop no address. Turn the laptop’s Wi-Fi off and on, restart the router, or use a hotspot.',
    onlyVirtual:
      'This laptop is only on a VPN or a virtual network, which phones cannot join. Connect it to the Wi-Fi.',
    vpn: 'A VPN is on, and may hide this laptop from the Wi-Fi. Turn it off for the evening.',
    publicNetwork:
      'This looks like a large or guest network, and those keep devices apart. Put the laptop and the phones on a hotspot instead.',
    cable:
      'This laptop seems to be on a cable, which may be another network than the phones’. Connect it to their Wi-Fi.',
    severalNetworks: 'This laptop is on more than one network. Choose the address of the one that the phones are on.',
    otherWifi:
      'The phone is on another Wi-Fi, or on mobile data. Join this laptop’s Wi-Fi, stay on it even with no internet, and turn mobile data off.',
    notOnHotspot:
      'The phone is not on this laptop’s hotspot. Join it, stay on it even with no internet, and turn mobile data off.',
    windowsFirewall:
      'Windows may be blocking phones. Open Windows Security, Firewall, “Allow an app”, and tick both Private and Public for Node.js.',
    macFirewall:
      'The Mac’s firewall may be blocking phones. Open System Settings, Network, Firewall, Options, and allow “node”.',
    firewall: 'A firewall on this laptop may be blocking phones. Allow port {{port}} in it.',
    isolation:
      'The router may keep its devices apart, as a guest Wi-Fi does. Put the laptop and the phones on a hotspot instead.',
  },
} as const;
