import type { Translation } from '../../../phrases.ts';
import type { readings as english } from '../../en/game/readings.ts';

export const readings: Translation<typeof english> = {
  value: '{{topic}} {{value}}',
  engines: '{{drive}}, Velocità {{speed}}/{{speedLimit}}, {{motion}}',
  still: 'immobile',
  moving: 'ultima mossa di {{cells}} verso {{way}}',
  life: 'Ci sono forme di vita',
  noLife: 'Nessuna forma di vita',
  transporter: 'Teletrasporto usato in questo giro o nel precedente',
  noTransporter: 'Teletrasporto inattivo',
  cargo: 'Carico: {{items}}',
  noCargo: 'Nessun carico',
  richness: 'Rende {{richness}} di energia a turno',
  prices: 'Tassa di posteggio {{fee}}, riparazioni {{repairPrice}} a punto, equipaggiamento {{upgradePrice}} a punto',
  builtBy: '{{class}}, razza costruttrice: {{race}}, capacità di combattimento {{skill}}',
  built: '{{class}}, capacità di combattimento {{skill}}',
  quirk: {
    mine: 'Una mina: state alla larga',
    wormhole: 'Un tunnel spaziale, che porta altrove',
    nebula: 'Una nebulosa che acceca i radar',
    derelict: 'Una nave alla deriva',
    artefact: 'Un manufatto, abbastanza piccolo da imbarcare',
    beacon: 'Un radiofaro con le carte della regione',
    creature: 'Una creatura che si nutre di energia',
  },
  ordinary: 'Niente di insolito',
  none: 'Nessuna lettura',
  lost: 'Contatto perso',
};
