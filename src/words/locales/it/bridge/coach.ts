import type { Translation } from '../../../phrases.ts';
import type { coach as english } from '../../en/bridge/coach.ts';

export const coach: Translation<typeof english> = {
  title: 'Istruttore',
  step: 'Passo {{step}}/{{steps}}',
  graduated: 'Hai il brevetto. Ora prova uno scenario, contro il computer o con gli amici.',
  open: {
    power: {
      phone: 'Nella scheda Potenza tocca',
      wide: 'Nel pannello Potenza, a sinistra, premi',
    },
    chart: {
      phone: 'Nella scheda Mappa tocca',
      wide: 'Sulla mappa scegli',
    },
  },
  advice: {
    raise: '{{open}} + per portare {{system}} a {{value}}.',
    lower: '{{open}} − per portare {{system}} a {{value}}: serve potenza ai motori.',
    course: '{{open}} la casella evidenziata, {{cell}}.',
    orbit: '{{open}} {{name}}, poi «{{deed}}».',
    dock: '{{open}} {{name}}, poi «{{deed}}».',
    torpedo: '{{open}} {{name}}, poi «{{deed}}».',
    scan: '{{open}} {{name}}, poi «{{deed}}», poi una domanda.',
    buy: '{{open}} «{{deed}}», per rimettere a nuovo lo scafo.',
    give: 'In basso leggi l’ordine e il suo costo. Premi «{{give}}».',
    wait: 'I soccorsi sono in arrivo. Premi «{{give}}» per far passare un turno.',
    afresh: 'Quest’ordine non ti porta alla meta. Niente di grave.',
    powerDown: 'L’energia non basta. Spegni tutto e aspetta i rifornimenti.',
    abandon: 'La nave non vola più. Ne avrai un’altra.',
  },
  button: {
    afresh: 'Rifallo da capo',
    powerDown: 'Spegni tutto',
    abandon: 'All’escape pod',
  },
};
