import type { PlotTexts } from '../plot-texts.ts';

export const traitor = {
  title: { en: 'The {{word}} Cipher', it: 'Il cifrario di {{word}}' },
  summary: {
    en: 'The Fleet has lost its code book, and hired every ship at hand to bring it back. One of them is working for the enemy.',
    it: 'La Flotta ha perso il suo cifrario, e per riaverlo ha ingaggiato ogni nave disponibile. Una di loro lavora per il nemico.',
  },
  notes: {
    en: 'SECRETS. The traitor is {{traitor}}, bound for $rendezvous; each of the others has a port. Every crew scans one rival, and learns whether it is loyal: just one finds the traitor, and has to be believed. Each crew may make one accusation to you. If it is right, fire the twist “Unmasked”; if not, take 2 hull from the accuser. The Cipher appears at $drop when the first crew has run all its errands.',
    it: 'SEGRETI. A tradire è la {{traitor}}, diretta in $rendezvous; gli altri hanno ciascuno un porto. Ogni equipaggio esamina un rivale e scopre se è leale: uno solo trova il traditore, e deve farsi credere. Ognuno può farti una sola accusa. Se è giusta, lancia il colpo di scena «Smascherato»; se no, togli 2 Danni a chi accusa. Il Cifrario compare in $drop quando il primo equipaggio ha finito le commissioni.',
  },
  prize: { en: '{{word}} Cipher', it: 'Cifrario di {{word}}' },
  task: { en: 'One crew is a traitor: scan $next', it: 'Un equipaggio tradisce: puntate i sensori sulla $next' },
  finale: {
    en: 'Take the Cipher near $rumour, or from whoever has it. Return it to the Fleet: {{turns}} turns in orbit of {{port}}.',
    it: 'Prendete il Cifrario, verso $rumour, o toglietelo a chi ce l’ha. Rendetelo alla Flotta: {{turns}} turni in orbita a {{port}}.',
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
  won: {
    en: 'The Cipher has arrived, and the files can be opened. The traitor, from the very first day, was {{traitor}}.',
    it: 'Il Cifrario è arrivato, e si possono aprire i fascicoli. A tradire, fin dal primo giorno, era la {{traitor}}.',
  },
  lost: {
    en: 'The Fleet gives up, and changes all its codes. {{traitor}}, which had sold itself to the enemy, is paid by neither side.',
    it: 'La Flotta rinuncia e cambia tutti i codici. La {{traitor}}, che si era venduta al nemico, non viene pagata da nessuno.',
  },
  own: {
    rendezvous: { en: 'Where the enemy waits', it: 'Dove aspetta il nemico' },
    finale: {
      en: 'The traitor is you. Take the Cipher near $rumour, or from whoever has it, and wait {{turns}} turns for the enemy at $rendezvous.',
      it: 'I traditori siete voi. Prendete il Cifrario, verso $rumour, o toglietelo a chi ce l’ha, e aspettate il nemico per {{turns}} turni in $rendezvous.',
    },
    loyal: {
      en: 'The sensors find nothing amiss: the crew of {{role}} is loyal.',
      it: 'I sensori non trovano niente di strano: l’equipaggio della {{role}} è leale.',
    },
    guilty: {
      en: 'There is an enemy transmitter aboard {{role}}. You have found the traitor, and only you know it.',
      it: 'A bordo della {{role}} c’è una trasmittente nemica. Avete trovato il traditore, e lo sapete solo voi.',
    },
    found: { en: 'One crew finds the enemy’s transmitter.', it: 'Un equipaggio scopre la trasmittente del nemico.' },
    sold: {
      en: 'By morning the enemy is reading the Fleet’s orders before its admirals do.',
      it: 'Dal mattino dopo, il nemico legge gli ordini della Flotta prima dei suoi ammiragli.',
    },
  },
} as const satisfies PlotTexts;
