import type { PlotTexts } from '../plot-texts.ts';

export const hunt = {
  title: { en: 'The Corsair of {{word}}', it: 'La corsara di {{word}}' },
  summary: {
    en: 'Every port has put a price on the same pirate. Catching her is the easy part: the hard part is keeping her, and not everybody is after the reward.',
    it: 'Ogni porto ha messo una taglia sulla stessa corsara. Prenderla è il meno: il difficile è tenersela, e non tutti puntano alla taglia.',
  },
  notes: {
    en: 'SECRETS. The pirate ship appears at $lair when the first crew has run all its errands. She circles there and fights only if attacked. The Corsair is cargo: she is taken by boarding the ship, or its wreck.',
    it: 'SEGRETI. La nave pirata compare in $lair quando il primo equipaggio ha finito le commissioni. Gira lì attorno e combatte solo se attaccata. La Corsara è un carico: si prende abbordando la nave, o il suo relitto.',
  },
  prize: { en: 'Corsair of {{word}}', it: 'Corsara di {{word}}' },
  take: {
    en: 'Board the pirate ship near $rumour for the Corsair, or rob whoever has her.',
    it: 'Catturate la Corsara sulla sua nave, verso $rumour, o toglietela a chi ce l’ha.',
  },
  parcel: { en: 'Wanted posters', it: 'Manifesti della taglia' },
  errands: {
    beam: { en: 'Question the Corsair’s tailor', it: 'Interrogate il sarto della Corsara' },
    land: { en: 'Ask round the taverns', it: 'Fate il giro delle taverne' },
    wait: { en: 'Spread word of a rich cargo', it: 'Spargete la voce di un ricco carico' },
    reach: { en: 'Pick up the Corsair’s wake', it: 'Ritrovate la scia della Corsara' },
    carry: { en: 'Deliver the wanted posters', it: 'Consegnate i manifesti della taglia' },
    scan: { en: 'Size up another hunter', it: 'Studiate un altro cacciatore' },
    give: { en: 'Pay for a tip', it: 'Pagate una soffiata' },
  },
  aims: {
    port: {
      why: { en: 'Hand her in', it: 'Consegnatela alla giustizia' },
      won: {
        en: 'The Corsair is handed over in chains, and signs autographs all the way to the cells. She escapes on Thursday.',
        it: 'La Corsara viene consegnata in catene, e firma autografi fino alla cella. Evade il giovedì.',
      },
    },
    rendezvous: {
      why: { en: 'She pays better, so wait for her crew', it: 'Lei paga meglio, quindi aspettate la sua ciurma' },
      won: {
        en: 'The Corsair goes free, and pays double the reward, as she promised. The coins are chocolate.',
        it: 'La Corsara torna libera e paga il doppio della taglia, come promesso. Le monete sono di cioccolata.',
      },
    },
    relay: {
      first: { en: 'Make her give up her loot', it: 'Fatele restituire il bottino' },
      why: { en: 'Take her home to her mother', it: 'Riportatela da sua madre' },
      won: {
        en: 'The terror of the sector is met on the quay by a small woman with folded arms. There is no more piracy.',
        it: 'Sul molo, ad aspettare il terrore del settore, c’è una donnina a braccia conserte. La pirateria finisce lì.',
      },
    },
    lair: {
      why: { en: 'Make her tell you where the loot is', it: 'Fatele dire dov’è il bottino' },
      won: {
        en: 'The Corsair holds out for an hour, until they threaten her hat. Twenty years of plunder change hands, and she has to find a job.',
        it: 'La Corsara resiste un’ora, finché non le minacciano il cappello. Vent’anni di razzie cambiano padrone, e a lei tocca cercarsi un lavoro.',
      },
    },
  },
  bulletin: {
    en: 'Wanted: the Corsair. The reward is paid to whoever brings her in, and no questions are asked.',
    it: 'Si ricerca la Corsara. La taglia va a chi la consegna, non importa come l’abbia avuta.',
  },
  opens: {
    en: 'The trail is warm. The pirate ship breaks cover at $lair, with the Corsair aboard.',
    it: 'La pista è calda. La nave pirata esce allo scoperto in $lair, con la Corsara a bordo.',
  },
  beat: { en: 'The Corsair is driven from her lair.', it: 'La Corsara viene stanata.' },
  cue: {
    prompt: {
      en: 'The Corsair is out. Have her set the hunters against each other.',
      it: 'La Corsara è uscita. Falle mettere i cacciatori l’uno contro l’altro.',
    },
    say: {
      en: 'So many of you, and only one reward. Have you agreed how to share it, my dears?',
      it: 'Così tanti, e una taglia sola. Vi siete già accordati su come dividerla, tesori?',
    },
  },
  twist: {
    name: { en: 'Her first mate', it: 'Il nostromo' },
    about: {
      en: 'A second pirate arrives, and attacks any crew.',
      it: 'Arriva un secondo pirata, che attacca chiunque.',
    },
    message: {
      en: 'A hoarse voice on every channel: “Hands off my captain!”',
      it: 'Una voce roca su tutti i canali: «Giù le mani dalla mia capitana!»',
    },
  },
  character: {
    name: { en: 'Malandrina', it: 'Malandrina' },
    nature: { en: 'A pirate ship, gilded all over', it: 'Una nave pirata, dorata da prua a poppa' },
    life: { en: 'Twenty Zhaur, and one legend', it: 'Venti zhaur e una leggenda' },
    voice: {
      notes: {
        en: 'The Corsair: vain, charming, and offended by the size of the reward. She sets the hunters against each other.',
        it: 'La Corsara: vanitosa, seducente, offesa per la taglia troppo bassa. Mette i cacciatori l’uno contro l’altro.',
      },
      greeting: {
        en: 'Bounty hunters! How sweet. Is it an autograph that you want?',
        it: 'Cacciatori di taglie! Che teneri. Volete un autografo?',
      },
      about: { en: 'reward, bounty, surrender', it: 'taglia, arrend-, resa' },
      answer: {
        en: 'Surrender, for that sum? My hat is worth more.',
        it: 'Arrendermi, per quella cifra? Vale di più il mio cappello.',
      },
      chatter: {
        en: 'I should look behind you. Your colleagues have armed their turrets.',
        it: 'Io mi guarderei alle spalle. I vostri colleghi hanno armato le torri.',
      },
      angry: {
        en: 'You have scratched the gilding. Now it is personal.',
        it: 'Mi avete graffiato la doratura. Adesso è una questione personale.',
      },
      farewell: { en: 'Catch me, if you can.', it: 'Prendetemi, se ci riuscite.' },
    },
  },
  lost: {
    en: 'While the hunters fire on each other, the Corsair slips away in a lifeboat. She sends them all a postcard.',
    it: 'Mentre i cacciatori si sparano fra loro, la Corsara se ne va con una scialuppa. Manderà a tutti una cartolina.',
  },
  own: {
    victim: { en: 'Colomba', it: 'Colomba' },
    nature: {
      en: 'A freighter stripped to the ribs, with a rose left on the helm',
      it: 'Un mercantile spolpato, con una rosa lasciata sul timone',
    },
    mate: { en: 'Murena', it: 'Murena' },
    sunk: { en: 'The gilded ship breaks up.', it: 'La nave dorata va in pezzi.' },
    gold: {
      en: 'For years, flakes of gilding fall on the sector’s planets like snow.',
      it: 'Per anni, sui pianeti del settore, nevicano scaglie di doratura.',
    },
  },
} as const satisfies PlotTexts;
