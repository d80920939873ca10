import type { PlotTexts } from '../plot-texts.ts';

export const blockade = {
  title: { en: 'The Siege of {{word}}', it: 'L’assedio di {{word}}' },
  summary: {
    en: 'A besieged world is starving, and its last load of grain is adrift in a minefield. Everybody has come to fetch it, and not all of them to deliver it.',
    it: 'Un mondo assediato è alla fame, e il suo ultimo carico di grano va alla deriva in un campo minato. Tutti sono venuti a prenderlo, non tutti per consegnarlo.',
  },
  notes: {
    en: 'SECRETS. The Grain appears at $barge when the first crew has run all its errands, and the first ship that docks with it has it. Three mines lie round about, and cost 2 hull to a ship that stops on one. $character only returns fire, unless you order the attack.',
    it: 'SEGRETI. Il Grano compare in $barge quando il primo equipaggio ha finito le commissioni, e lo prende il primo che lo aggancia. Lì attorno ci sono tre mine, che costano 2 Danni a chi ci si ferma sopra. La $character si limita a rispondere al fuoco, se non ordini l’attacco.',
  },
  prize: { en: 'Grain for {{word}}', it: 'Grano per {{word}}' },
  take: {
    en: 'Take the Grain near $rumour, or rob whoever has it.',
    it: 'Prendete il Grano, verso $rumour, o toglietelo a chi ce l’ha.',
  },
  parcel: { en: 'Letters from the besieged', it: 'Lettere degli assediati' },
  errands: {
    beam: { en: 'Get a chart of the mines', it: 'Procuratevi la mappa delle mine' },
    land: { en: 'Take on a local pilot', it: 'Imbarcate un pilota del posto' },
    wait: { en: 'Have the hull painted black', it: 'Fate dipingere di nero lo scafo' },
    reach: { en: 'Time the patrols', it: 'Cronometrate le pattuglie' },
    carry: { en: 'Deliver the letters of the besieged', it: 'Recapitate le lettere degli assediati' },
    scan: { en: 'Size up a rival', it: 'Studiate la concorrenza' },
    give: { en: 'Pay for somebody’s silence', it: 'Pagate il silenzio di qualcuno' },
  },
  aims: {
    port: {
      why: { en: 'Run the blockade, and unload', it: 'Forzate il blocco e scaricate' },
      won: {
        en: 'That night $besieged smells of bread. A siege that starves nobody is no use, and within the week the fleet goes home.',
        it: 'Quella notte $besieged profuma di pane. Un assedio che non affama non serve a niente, e in settimana la flotta torna a casa.',
      },
    },
    rendezvous: {
      why: { en: 'Sell it to the besiegers', it: 'Vendetelo agli assedianti' },
      won: {
        en: 'The besiegers pay well for the Grain. The admiral has it stored in a barge with no guard, next to the planet, and goes to lunch.',
        it: 'Gli assedianti pagano bene il Grano. L’ammiraglio lo fa stivare in una chiatta senza guardie, a due passi dal pianeta, e va a pranzo.',
      },
    },
    lair: {
      why: { en: 'Hoard it until the price goes up', it: 'Imboscatelo finché il prezzo sale' },
      won: {
        en: 'The price of grain triples, and one crew sells just in time. Next day the siege ends, for there is nothing left in the city worth taking.',
        it: 'Il prezzo del grano triplica, e un equipaggio vende appena in tempo. L’indomani l’assedio finisce: in città non resta più niente da prendere.',
      },
    },
    relay: {
      first: { en: 'Have it baked into bread', it: 'Fatene fare del pane' },
      why: { en: 'Drop the loaves on the city', it: 'Lanciate le pagnotte sulla città' },
      won: {
        en: 'For a whole night it rains bread on the city, still warm. The regulations say nothing about that, and the fleet goes home.',
        it: 'Per una notte intera sulla città piove pane ancora caldo. Il regolamento non prevede il caso, e la flotta torna a casa.',
      },
    },
  },
  bulletin: {
    en: 'Day ninety of the siege of $besieged. The middle of the sector is mined: scan whatever you do not know.',
    it: 'Novantesimo giorno d’assedio per $besieged. Il centro del settore è minato: puntate i sensori su ciò che non conoscete.',
  },
  opens: {
    en: 'The grain barge has been sighted at $barge, among the mines. On $besieged they light the lamps of the dock.',
    it: 'La chiatta del Grano è stata avvistata in $barge, fra le mine. Su $besieged accendono le luci del molo.',
  },
  beat: { en: 'The grain barge is sighted among the mines.', it: 'La chiatta del Grano viene avvistata fra le mine.' },
  cue: {
    prompt: {
      en: 'Somebody is about to run the blockade. Give the admiral’s warning.',
      it: 'Qualcuno sta per forzare il blocco. Leggi l’avviso dell’ammiraglio.',
    },
    say: {
      en: 'This is the admiral. It is forbidden to approach $besieged. I shall now be at lunch for some time.',
      it: 'Qui l’ammiraglio. È vietato avvicinarsi a $besieged. Ora vado a pranzo, e ci metterò parecchio.',
    },
  },
  twist: {
    name: { en: 'Orders from above', it: 'Ordini dall’alto' },
    about: {
      en: 'The flagship fires on whoever nears the planet.',
      it: 'L’ammiraglia spara su chiunque si avvicini al pianeta.',
    },
    message: {
      en: 'An inspector has come aboard the flagship. The blockade is now in earnest.',
      it: 'Sull’ammiraglia è salito un ispettore. Adesso il blocco fa sul serio.',
    },
  },
  character: {
    name: { en: 'Severa', it: 'Severa' },
    nature: { en: 'The flagship of the blockade', it: 'L’ammiraglia del blocco' },
    life: { en: 'Three hundred bored Brannik', it: 'Trecento brannik annoiati' },
    voice: {
      notes: {
        en: 'An admiral who is a stickler, and hates this siege. He helps in any way that the regulations do not forbid.',
        it: 'Un ammiraglio pignolo, che detesta questo assedio. Aiuta in ogni modo che il regolamento non vieti.',
      },
      greeting: {
        en: 'Blockade command. State your cargo, and please do not say grain.',
        it: 'Comando del blocco. Dichiarate il carico, e per favore non dite grano.',
      },
      about: { en: 'grain, food, hungry, mine-', it: 'grano, cibo, fame, mina, mine' },
      answer: {
        en: 'I did not hear that. Nor did I tell you that the mines show as unknown objects.',
        it: 'Non ho sentito. E non vi ho detto che le mine, sul radar, sono oggetti sconosciuti.',
      },
      chatter: {
        en: 'The regulations say to stop you. They do not say when.',
        it: 'Il regolamento dice di fermarvi. Non dice quando.',
      },
      angry: {
        en: 'You have fired on a flagship. Now I must fill in a form.',
        it: 'Avete sparato a un’ammiraglia. Ora mi tocca fare rapporto.',
      },
      farewell: { en: 'This conversation did not take place.', it: 'Questa conversazione non ha avuto luogo.' },
    },
  },
  lost: {
    en: 'The grain drifts among the wrecks, in sight of the dock. $besieged surrenders in the morning.',
    it: 'Il grano galleggia fra i relitti, a due passi dal molo. $besieged si arrende al mattino.',
  },
  own: {
    life: { en: 'Two million people, on half rations', it: 'Due milioni di persone a mezza razione' },
    mine: { en: 'Blockade mine', it: 'Mina del blocco' },
  },
} as const satisfies PlotTexts;
