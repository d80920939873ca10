/** The lobby, and each room’s code and seats. */
export const rooms = {
  lobby: {
    lead: 'Call up one crew at a time, on this Wi-Fi, and show it its code. Whoever has a code can see that ship’s secrets.',
    start: 'Start the game',
    practise: 'Practice round',
    startHint: 'Send the crews to their rooms first: this screen will show the true map.',
    practiceHint: 'Coached, with no clock. Nothing in it counts.',
    showMap: 'Show map and missions',
    hideMap: 'Back to the lobby',
  },
  rooms: {
    title: 'Rooms',
    lead: 'Pick a room to show its code, free a seat, or hand the crew to another device.',
    show: 'Show the code',
    showLink: 'No crew is looking: show it',
    aboard: 'Aboard',
    manned: 'Ready',
    nobody: 'Nobody aboard yet',
    paper: 'Plays on paper',
    noPhones: 'No phones, on paper',
    offline: '{{post}} (offline)',
    online: '{{online}}/{{seats}} online',
    empty: 'Still empty: {{roles}}',
  },
  revoke: {
    open: 'Revoke the seat: {{post}}',
    question: 'Revoke this seat: {{post}}?',
    consequence: 'That device is put off the ship at once. To stop it from joining again, change the code as well.',
    confirm: 'Revoke',
  },
  changeCode: {
    open: 'Change the code',
    question: 'Change the code for {{ship}}?',
    consequence: 'The old code stops working. Whoever is aboard stays aboard.',
    confirm: 'Change it',
  },
  handOver: {
    open: 'Hand to another device',
    question: 'Hand {{ship}} to another device?',
    consequence:
      'Every device now aboard loses its seat, and the room gets a new code. The ship, its chart and its log stay as they are.',
    confirm: 'Hand over',
  },
  ownPhone: {
    title: 'The console on your phone',
    warning: 'For your eyes only: whoever scans this becomes a Master.',
    qr: 'QR code for the Master’s console',
  },
} as const;
