import type { Phrases } from '../phrases.ts';

/** What to tap in a guided mission. The scenario says why. */
export const coach = {
  title: { en: 'Coach', it: 'Istruttore' },
  step: { en: 'Step {{step}}/{{steps}}', it: 'Passo {{step}}/{{steps}}' },
  graduated: {
    en: 'You have your wings. Now try a scenario, against the computer or with friends.',
    it: 'Hai il brevetto. Ora prova uno scenario, contro il computer o con gli amici.',
  },
  open: {
    power: {
      phone: { en: 'In the Power tab, tap', it: 'Nella scheda Potenza tocca' },
      wide: { en: 'In the Power panel on the left, press', it: 'Nel pannello Potenza, a sinistra, premi' },
    },
    chart: {
      phone: { en: 'In the Chart tab, tap', it: 'Nella scheda Mappa tocca' },
      wide: { en: 'On the chart, pick', it: 'Sulla mappa scegli' },
    },
  },
  advice: {
    raise: { en: '{{open}} + until {{system}} reads {{value}}.', it: '{{open}} + per portare {{system}} a {{value}}.' },
    lower: {
      en: '{{open}} − until {{system}} reads {{value}}: the engines need that power.',
      it: '{{open}} − per portare {{system}} a {{value}}: serve potenza ai motori.',
    },
    course: { en: '{{open}} the ringed cell, {{cell}}.', it: '{{open}} la casella evidenziata, {{cell}}.' },
    orbit: { en: '{{open}} {{name}}, then “{{deed}}”.', it: '{{open}} {{name}}, poi «{{deed}}».' },
    dock: { en: '{{open}} {{name}}, then “{{deed}}”.', it: '{{open}} {{name}}, poi «{{deed}}».' },
    torpedo: { en: '{{open}} {{name}}, then “{{deed}}”.', it: '{{open}} {{name}}, poi «{{deed}}».' },
    scan: {
      en: '{{open}} {{name}}, then “{{deed}}”, then any question.',
      it: '{{open}} {{name}}, poi «{{deed}}», poi una domanda.',
    },
    buy: {
      en: '{{open}} “{{deed}}”, to mend the hull as you arrive.',
      it: '{{open}} «{{deed}}», per rimettere a nuovo lo scafo.',
    },
    give: {
      en: 'Your order and its cost are at the bottom. Press “{{give}}”.',
      it: 'In basso leggi l’ordine e il suo costo. Premi «{{give}}».',
    },
    wait: {
      en: 'Help is on its way. Press “{{give}}” to let a turn go by.',
      it: 'I soccorsi sono in arrivo. Premi «{{give}}» per far passare un turno.',
    },
    afresh: {
      en: 'This order will not get you there. No harm done.',
      it: 'Quest’ordine non ti porta alla meta. Niente di grave.',
    },
    powerDown: {
      en: 'Energy is low. Switch off, and wait for supplies.',
      it: 'L’energia non basta. Spegni tutto e aspetta i rifornimenti.',
    },
    abandon: {
      en: 'The ship is past flying. You will be given another.',
      it: 'La nave non vola più. Ne avrai un’altra.',
    },
  },
  button: {
    afresh: { en: 'Start it afresh', it: 'Rifallo da capo' },
    powerDown: { en: 'Switch off', it: 'Spegni tutto' },
    abandon: { en: 'To the pod', it: 'All’escape pod' },
  },
} as const satisfies Phrases;
