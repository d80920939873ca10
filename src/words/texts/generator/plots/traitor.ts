import type { PlotTexts } from '../plot-texts.ts';

export const traitor = {
  title: { en: 'The {{word}} Cipher', it: 'Il cifrario di {{word}}' },
  summary: {
    en: 'The Fleet has lost its code book, and hired every ship at hand to bring it back. One of them is working for the enemy.',
    it: 'La Flotta ha perso il suo cifrario, e per riaverlo ha ingaggiato ogni nave disponibile. Una di loro lavora per il nemico.',
  },
  notes: {
    en: 'SECRETS. The traitor is {{traitor}}. Every crew scans one rival, and learns whether it is loyal: just one finds the traitor, and has to be believed. Each crew may make one accusation to you. If it is right, fire the twist “Unmasked”; if not, take 2 hull from the accuser. The Cipher appears at $drop when the first crew has run all its errands.',
    it: 'SEGRETI. A tradire è la {{traitor}}. Ogni equipaggio esamina un rivale e scopre se è leale: uno solo trova il traditore, e deve farsi credere. Ognuno può farti una sola accusa. Se è giusta, lancia il colpo di scena «Smascherato»; se no, togli 2 Danni a chi accusa. Il Cifrario compare in $drop quando il primo equipaggio ha finito le commissioni.',
  },
  prize: { en: '{{word}} Cipher', it: 'Cifrario di {{word}}' },
  take: {
    en: 'Take the Cipher near $rumour, or rob whoever has it.',
    it: 'Prendete il Cifrario, verso $rumour, o toglietelo a chi ce l’ha.',
  },
  parcel: { en: 'Sealed dispatch', it: 'Dispaccio sigillato' },
  errands: {
    beam: { en: 'Search the courier’s lodgings', it: 'Perquisite l’alloggio del corriere' },
    land: { en: 'Meet an informer', it: 'Incontrate un informatore' },
    wait: { en: 'Tap the embassy’s radio', it: 'Intercettate l’ambasciata' },
    reach: { en: 'Shake off whoever is tailing you', it: 'Seminate chi vi pedina' },
    carry: { en: 'Deliver a sealed dispatch', it: 'Recapitate un dispaccio sigillato' },
    scan: { en: 'Photograph a ship for the files', it: 'Schedate una nave' },
    give: { en: 'Make a show of good faith', it: 'Date prova di buona fede' },
  },
  aims: {
    port: {
      why: { en: 'Return it to the Fleet', it: 'Rendetelo alla Flotta' },
      won: {
        en: 'The Fleet has its Cipher back, and ties it to the desk with a piece of string.',
        it: 'La Flotta ha di nuovo il suo Cifrario, e stavolta lo lega alla scrivania con lo spago.',
      },
    },
    rendezvous: {
      why: { en: 'The traitor is you, so wait for the enemy', it: 'I traditori siete voi, quindi aspettate il nemico' },
      won: {
        en: 'By morning the enemy is reading the Fleet’s orders before its admirals do.',
        it: 'Dal mattino dopo, il nemico legge gli ordini della Flotta prima dei suoi ammiragli.',
      },
    },
    relay: {
      first: { en: 'Have its pages falsified', it: 'Fatene falsificare le pagine' },
      why: { en: 'Leave it for the enemy to find', it: 'Lasciate che il nemico lo trovi' },
      won: {
        en: 'The enemy trusts every word of the false Cipher, and sends its whole fleet to attack a comet.',
        it: 'Il nemico crede a ogni parola del falso Cifrario, e manda tutta la flotta all’assalto di una cometa.',
      },
    },
    lair: {
      why: {
        en: 'Trust nobody, and burn it page by page',
        it: 'Non fidatevi di nessuno, e bruciatelo pagina per pagina',
      },
      won: {
        en: 'The Cipher is ash, and the Fleet’s secrets are safe. It was the only copy, so they are safe from the Fleet too.',
        it: 'Il Cifrario è cenere, e i segreti della Flotta sono al sicuro. Era l’unica copia: sono al sicuro anche dalla Flotta.',
      },
    },
  },
  bulletin: {
    en: 'One crew has sold itself to the enemy. Each of you may make one accusation to the Master, and a wrong one costs 2 hull.',
    it: 'Un equipaggio si è venduto al nemico. Potete fare al Master una sola accusa: se è sbagliata vi costa 2 Danni.',
  },
  opens: {
    en: 'The Cipher’s case has begun to transmit from $drop. The enemy can hear it too.',
    it: 'La custodia del Cifrario ha cominciato a trasmettere da $drop. La sente anche il nemico.',
  },
  beat: {
    en: 'The Cipher is located, and nobody trusts anybody.',
    it: 'Il Cifrario è localizzato, e nessuno si fida di nessuno.',
  },
  cue: {
    prompt: {
      en: 'A crew has checked its rival. Ask it whether it has a name.',
      it: 'Un equipaggio ha esaminato il suo rivale. Chiedigli se ha un nome da fare.',
    },
    say: {
      en: 'This is Counter-Intelligence. If you have a name, this is the time to give it.',
      it: 'Qui il controspionaggio. Se avete un nome, è il momento di farlo.',
    },
  },
  twist: {
    name: { en: 'Unmasked', it: 'Smascherato' },
    about: {
      en: 'After a right accusation: names the traitor, shows where it is, and takes 3 hull from it.',
      it: 'Dopo un’accusa giusta: dice chi è il traditore, mostra dov’è e gli toglie 3 Danni.',
    },
    message: {
      en: 'The traitor is {{traitor}}! The Fleet sets off a charge that it had hidden aboard.',
      it: 'A tradire è la {{traitor}}! La Flotta fa saltare una carica che aveva nascosto a bordo.',
    },
  },
  character: {
    name: { en: 'Discreta', it: 'Discreta' },
    nature: { en: 'A launch of Counter-Intelligence', it: 'Una lancia del controspionaggio' },
    life: { en: 'Officially, nobody', it: 'Ufficialmente, nessuno' },
    voice: {
      notes: {
        en: 'A soft voice that suspects everybody. It takes the accusations, and does not know who the traitor is.',
        it: 'Una voce sommessa che sospetta di tutti. Raccoglie le accuse, e non sa chi sia il traditore.',
      },
      greeting: {
        en: 'Counter-Intelligence. We were expecting your call.',
        it: 'Controspionaggio. Aspettavamo la vostra chiamata.',
      },
      about: { en: 'traitor, spy, accus-', it: 'tradit-, tradisc-, spia, accus-' },
      answer: {
        en: 'Each of you has checked one other. Compare notes, and see who is lying.',
        it: 'Ognuno di voi ne controlla un altro. Confrontate le risposte, e guardate chi mente.',
      },
      chatter: {
        en: 'Interesting. That is just what a traitor would say.',
        it: 'Interessante. È proprio quello che direbbe un traditore.',
      },
      angry: { en: 'That has gone in your file.', it: 'Questo finisce nel vostro fascicolo.' },
      farewell: { en: 'Hang up first. We never do.', it: 'Riattaccate prima voi. Noi non lo facciamo mai.' },
    },
  },
  lost: {
    en: 'The Fleet gives up, and changes all its codes. {{traitor}}, which had sold itself to the enemy, is paid by neither side.',
    it: 'La Flotta rinuncia e cambia tutti i codici. La {{traitor}}, che si era venduta al nemico, non viene pagata da nessuno.',
  },
  own: {
    task: { en: 'Look for the traitor', it: 'Cercate il traditore' },
    how: { en: 'scan $next', it: 'puntate i sensori sulla $next' },
    loyal: {
      en: 'The sensors find nothing amiss: the crew of {{role}} is loyal.',
      it: 'I sensori non trovano niente di strano: l’equipaggio della {{role}} è leale.',
    },
    guilty: {
      en: 'There is an enemy transmitter aboard {{role}}. You have found the traitor, and only you know it.',
      it: 'A bordo della {{role}} c’è una trasmittente nemica. Avete trovato il traditore, e lo sapete solo voi.',
    },
    found: { en: 'One crew finds the enemy’s transmitter.', it: 'Un equipaggio scopre la trasmittente del nemico.' },
    named: {
      en: 'Now the files can be opened. The traitor, from the very first day, was {{traitor}}.',
      it: 'Ora si possono aprire i fascicoli. A tradire, fin dal primo giorno, era la {{traitor}}.',
    },
  },
} as const satisfies PlotTexts;
