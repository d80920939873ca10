import type { Translation } from '../../../phrases.ts';
import type { venue as english } from '../../en/evening/venue.ts';

export const venue: Translation<typeof english> = {
  title: 'Wi-Fi e telefoni',
  lead: 'Sul posto, prima che arrivino tutti, controlla che un telefono raggiunga questo portatile.',
  open: 'Prova la rete',
  address: 'Il portatile è all’indirizzo {{address}}',
  nobody: 'Nessun telefono ha ancora raggiunto il portatile.',
  reached_one: 'Un telefono ha raggiunto il portatile.',
  reached_other: '{{count}} telefoni hanno raggiunto il portatile.',
  changed:
    'L’indirizzo del portatile è cambiato da {{before}} a {{address}}. I codici su questo schermo sono già aggiornati. Chi era a bordo deve inquadrare di nuovo il suo.',
  showCodes: 'Mostra i codici',
  dismiss: 'Ho capito',
  printed:
    'Le pagine d’imbarco sono state stampate per {{before}}, ma ora il portatile è a {{address}}: i loro codici QR non funzioneranno. Mostra da qui il codice a ogni stanza, o ristampale. I codici di sei caratteri valgono ancora.',
  check: {
    scan: 'Apri Plancia',
    qr: 'Codice QR del portatile',
    about: 'Non apre nessuna stanza: può inquadrarlo chiunque.',
    likeliest: 'Se la pagina non si apre',
    others: 'Altre cause',
  },
  wifi: {
    title: 'Collegati al Wi-Fi',
    lead: 'Scrivi nome e password della rete: accanto al codice di ogni stanza ne comparirà uno per collegarsi.',
    name: 'Nome della rete Wi-Fi',
    nameHint: 'Esattamente come lo mostra il telefono, con maiuscole e spazi.',
    password: 'Password del Wi-Fi',
    passwordHint:
      'Vuota, se non c’è. Resta su questo portatile, fuori dalle partite salvate, e la vedono solo i Master.',
    longName: 'Il nome di una rete Wi-Fi non è mai così lungo.',
    badPassword: 'La password di un Wi-Fi ha da {{least}} a {{most}} caratteri.',
    save: 'Crea il codice QR',
    change: 'Cambia',
    forget: 'Dimentica',
    hostOnly: 'Il codice QR del Wi-Fi si prepara sul portatile, dalla pagina iniziale.',
  },
  cause: {
    localOnly: 'Plancia è stato avviato solo per questo portatile. Fermalo e riavvialo senza --host.',
    addressGone:
      'Plancia è stato avviato per un indirizzo che il portatile non ha più. Fermalo e riavvialo senza --host.',
    noNetwork:
      'Il portatile non è collegato a nessuna rete. Collegalo al Wi-Fi del posto o all’hotspot di un telefono, oppure accendi l’hotspot del portatile. Internet non serve.',
    noLease:
      'La rete non ha dato un indirizzo al portatile. Spegni e riaccendi il suo Wi-Fi, riavvia il router, oppure usa un hotspot.',
    onlyVirtual:
      'Il portatile è solo su una VPN o su una rete virtuale, dove i telefoni non entrano. Collegalo al Wi-Fi.',
    vpn: 'C’è una VPN accesa, che può nascondere il portatile al Wi-Fi. Spegnila per la serata.',
    publicNetwork:
      'Sembra una rete grande o per ospiti, di quelle che isolano i dispositivi. Collega piuttosto portatile e telefoni a un hotspot.',
    cable:
      'Il portatile sembra collegato via cavo, forse a una rete diversa da quella dei telefoni. Collegalo al loro Wi-Fi.',
    severalNetworks: 'Il portatile è su più reti. Scegli l’indirizzo di quella su cui sono i telefoni.',
    otherWifi:
      'Il telefono è su un altro Wi-Fi, o usa i dati mobili. Collegalo al Wi-Fi del portatile, resta connesso anche senza internet e disattiva i dati mobili.',
    notOnHotspot:
      'Il telefono non è sull’hotspot del portatile. Collegalo, resta connesso anche senza internet e disattiva i dati mobili.',
    windowsFirewall:
      'Forse Windows blocca i telefoni. Apri Sicurezza di Windows, Firewall, «Consenti app», e per Node.js spunta sia Privata sia Pubblica.',
    macFirewall:
      'Forse il firewall del Mac blocca i telefoni. Apri Impostazioni di Sistema, Rete, Firewall, Opzioni, e consenti «node».',
    firewall: 'Forse un firewall del portatile blocca i telefoni. Consenti la porta {{port}}.',
    isolation:
      'Forse il router isola i dispositivi, come fanno le reti per ospiti. Collega piuttosto portatile e telefoni a un hotspot.',
  },
};
