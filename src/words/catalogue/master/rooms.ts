import type { Phrases } from '../../phrases.ts';

/** The lobby, and each room’s code and seats. */
export const rooms = {
  lobby: {
    lead: {
      en: 'Call up one crew at a time, on this Wi-Fi, and show it its code. Whoever has a code can see that ship’s secrets.',
      it: 'Chiama un equipaggio alla volta, collegato a questa rete Wi-Fi, e mostragli il suo codice. Chi ha un codice vede i segreti di quella nave.',
    },
    start: { en: 'Start the game', it: 'Inizia la partita' },
    practise: { en: 'Practice round', it: 'Giro di prova' },
    startHint: {
      en: 'Send the crews to their rooms first: this screen will show the true map.',
      it: 'Prima manda gli equipaggi nelle stanze: qui comparirà la mappa vera.',
    },
    practiceHint: {
      en: 'Practice has a sector of its own, and nothing in it counts.',
      it: 'La prova si gioca in un settore a parte, e non conta.',
    },
    showMap: { en: 'Show map and missions', it: 'Mostra mappa e missioni' },
    hideMap: { en: 'Back to the lobby', it: 'Torna all’imbarco' },
  },
  rooms: {
    title: { en: 'Rooms', it: 'Stanze' },
    lead: {
      en: 'Pick a room to show its code, free a seat, or hand the crew to another device.',
      it: 'Scegli una stanza per mostrarne il codice, liberare un posto o passare l’equipaggio a un altro dispositivo.',
    },
    show: { en: 'Show the code', it: 'Mostra il codice' },
    showLink: { en: 'No crew is looking: show it', it: 'Nessun equipaggio guarda: mostralo' },
    aboard: { en: 'Aboard', it: 'A bordo' },
    manned: { en: 'Ready', it: 'Pronti' },
    nobody: { en: 'Nobody aboard yet', it: 'Ancora nessuno a bordo' },
    offline: { en: '{{post}} (offline)', it: '{{post}} (non in linea)' },
    online: { en: '{{online}}/{{seats}} online', it: '{{online}}/{{seats}} in linea' },
    empty: { en: 'Still empty: {{roles}}', it: 'Ancora liberi: {{roles}}' },
  },
  revoke: {
    open: { en: 'Revoke the seat: {{post}}', it: 'Revoca il posto: {{post}}' },
    question: { en: 'Revoke this seat: {{post}}?', it: 'Revocare questo posto: {{post}}?' },
    consequence: {
      en: 'That device is put off the ship at once. To stop it from joining again, change the code as well.',
      it: 'Quel dispositivo viene subito sbarcato. Per impedirgli di rientrare, cambia anche il codice.',
    },
    confirm: { en: 'Revoke', it: 'Revoca' },
  },
  changeCode: {
    open: { en: 'Change the code', it: 'Cambia il codice' },
    question: { en: 'Change the code for {{ship}}?', it: 'Cambiare il codice di {{ship}}?' },
    consequence: {
      en: 'The old code stops working. Whoever is aboard stays aboard.',
      it: 'Il vecchio codice non varrà più. Chi è a bordo resta a bordo.',
    },
    confirm: { en: 'Change it', it: 'Cambialo' },
  },
  handOver: {
    open: { en: 'Hand to another device', it: 'Passa a un altro dispositivo' },
    question: { en: 'Hand {{ship}} to another device?', it: 'Passare {{ship}} a un altro dispositivo?' },
    consequence: {
      en: 'Every device now aboard loses its seat, and the room gets a new code. The ship, its chart and its log stay as they are.',
      it: 'Tutti i dispositivi a bordo perdono il posto e la stanza riceve un nuovo codice. Nave, mappa e diario restano come sono.',
    },
    confirm: { en: 'Hand over', it: 'Passa' },
  },
  ownPhone: {
    title: { en: 'The console on your phone', it: 'La console sul tuo telefono' },
    warning: {
      en: 'For your eyes only: whoever scans this becomes a Master.',
      it: 'Solo per te: chi lo inquadra diventa Master.',
    },
    qr: { en: 'QR code for the Master’s console', it: 'Codice QR della console del Master' },
  },
} as const satisfies Phrases;
