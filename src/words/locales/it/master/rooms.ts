import type { Translation } from '../../../phrases.ts';
import type { rooms as english } from '../../en/master/rooms.ts';

export const rooms: Translation<typeof english> = {
  lobby: {
    lead: 'Chiama un equipaggio alla volta, collegato a questa rete Wi-Fi, e mostragli il suo codice. Chi ha un codice vede i segreti di quella nave.',
    start: 'Inizia la partita',
    practise: 'Giro di prova',
    startHint: 'Prima manda gli equipaggi nelle stanze: qui comparirà la mappa vera.',
    practiceHint: 'Un istruttore per ogni ufficiale, senza limite di tempo. La prova non conta.',
    showMap: 'Mostra mappa e missioni',
    hideMap: 'Torna all’imbarco',
  },
  rooms: {
    title: 'Stanze',
    lead: 'Scegli una stanza per mostrarne il codice, liberare un posto o passare l’equipaggio a un altro dispositivo.',
    show: 'Mostra il codice',
    showLink: 'Nessun equipaggio guarda: mostralo',
    aboard: 'A bordo',
    manned: 'Pronti',
    nobody: 'Ancora nessuno a bordo',
    paper: 'Gioca su carta',
    noPhones: 'Senza telefoni, su carta',
    offline: '{{post}} (non in linea)',
    online: '{{online}}/{{seats}} in linea',
    empty: 'Ancora liberi: {{roles}}',
  },
  revoke: {
    open: 'Revoca il posto: {{post}}',
    question: 'Revocare questo posto: {{post}}?',
    consequence: 'Quel dispositivo viene subito sbarcato. Per impedirgli di rientrare, cambia anche il codice.',
    confirm: 'Revoca',
  },
  changeCode: {
    open: 'Cambia il codice',
    question: 'Cambiare il codice di {{ship}}?',
    consequence: 'Il vecchio codice non varrà più. Chi è a bordo resta a bordo.',
    confirm: 'Cambialo',
  },
  handOver: {
    open: 'Passa a un altro dispositivo',
    question: 'Passare {{ship}} a un altro dispositivo?',
    consequence:
      'Tutti i dispositivi a bordo perdono il posto e la stanza riceve un nuovo codice. Nave, mappa e diario restano come sono.',
    confirm: 'Passa',
  },
  ownPhone: {
    title: 'La console sul tuo telefono',
    warning: 'Solo per te: chi lo inquadra diventa Master.',
    qr: 'Codice QR della console del Master',
  },
};
