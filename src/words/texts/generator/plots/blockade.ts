import type { PlotTexts } from '../plot-texts.ts';

export const blockade = {
  title: { en: 'The Siege of {{word}}', it: 'L’assedio di {{word}}' },
  summary: {
    en: 'A besieged world will give anything to the first ship that brings it food. There is a blockade in the way, and room for one at the dock.',
    it: 'Un mondo assediato darà qualunque cosa alla prima nave che gli porta da mangiare. Di mezzo c’è un blocco, e al molo c’è posto per uno solo.',
  },
  notes: {
    en: 'SECRETS. Every crew gets a load of grain when it has run its errands, and any load will do, a stolen one too. $besieged has one berth: whoever holds it must be shot out of it. $character only returns fire, unless you order the attack.',
    it: 'SEGRETI. Ogni equipaggio riceve un carico di grano quando ha finito le commissioni, e va bene qualunque carico, anche rubato. $besieged ha un solo ormeggio: chi lo occupa va sloggiato a cannonate. La $character si limita a rispondere al fuoco, se non ordini l’attacco.',
  },
  prize: { en: 'Grain for {{word}}', it: 'Grano per {{word}}' },
  task: { en: 'Load grain in orbit of {{port}}', it: 'Caricate il grano in orbita a {{port}}' },
  finale: {
    en: 'Run the blockade, and unload for {{turns}} turns in orbit of {{port}}. It has one berth. If you lose your grain, steal some.',
    it: 'Forzate il blocco e scaricate per {{turns}} turni in orbita a {{port}}. C’è un solo ormeggio. Se perdete il grano, rubatene altro.',
  },
  bulletin: {
    en: 'Day ninety of the siege of $besieged. The approaches are mined: scan whatever you do not know.',
    it: 'Novantesimo giorno d’assedio per $besieged. Gli accessi sono minati: puntate i sensori su ciò che non conoscete.',
  },
  opens: {
    en: 'The first load of grain is on its way. On $besieged they light the lamps of the only dock.',
    it: 'Il primo carico di grano è in viaggio. Su $besieged accendono le luci dell’unico molo.',
  },
  beat: { en: 'The first grain sets out for the blockade.', it: 'Il primo grano parte verso il blocco.' },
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
  won: {
    en: 'That night $besieged smells of bread. A siege that starves nobody is no use, and within the week the fleet goes home.',
    it: 'Quella notte $besieged profuma di pane. Un assedio che non affama non serve a niente, e in settimana la flotta torna a casa.',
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
