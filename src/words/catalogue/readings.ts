import type { Phrases } from '../phrases.ts';

export const readings = {
  value: { en: '{{topic}} {{value}}', it: '{{topic}} {{value}}' },
  engines: {
    en: '{{drive}}, speed {{speed}}/{{speedLimit}}, {{motion}}',
    it: '{{drive}}, Velocità {{speed}}/{{speedLimit}}, {{motion}}',
  },
  still: { en: 'not moving', it: 'immobile' },
  moving: { en: 'last moved {{cells}} {{way}}', it: 'ultima mossa di {{cells}} verso {{way}}' },
  life: { en: 'There is life', it: 'Ci sono forme di vita' },
  noLife: { en: 'No life', it: 'Nessuna forma di vita' },
  transporter: {
    en: 'Transporter used in this round or the last',
    it: 'Teletrasporto usato in questo giro o nel precedente',
  },
  noTransporter: { en: 'Transporter idle', it: 'Teletrasporto inattivo' },
  cargo: { en: 'Cargo: {{items}}', it: 'Carico: {{items}}' },
  noCargo: { en: 'No cargo', it: 'Nessun carico' },
  richness: { en: 'Yields {{richness}} energy a turn', it: 'Rende {{richness}} di energia a turno' },
  prices: {
    en: 'Docking fee {{fee}}, repairs {{repairPrice}} a point, equipment {{upgradePrice}} a point',
    it: 'Tassa di posteggio {{fee}}, riparazioni {{repairPrice}} a punto, equipaggiamento {{upgradePrice}} a punto',
  },
  built: { en: '{{class}}, combat skill {{skill}}', it: '{{class}}, capacità di combattimento {{skill}}' },
  quirk: {
    mine: { en: 'A mine: keep your distance', it: 'Una mina: state alla larga' },
    wormhole: { en: 'A wormhole, which leads somewhere else', it: 'Un tunnel spaziale, che porta altrove' },
    nebula: { en: 'A nebula that blinds radars', it: 'Una nebulosa che acceca i radar' },
    derelict: { en: 'A derelict ship', it: 'Una nave alla deriva' },
    artefact: { en: 'An artefact, small enough to take aboard', it: 'Un manufatto, abbastanza piccolo da imbarcare' },
    beacon: { en: 'A beacon with charts of its region', it: 'Un radiofaro con le carte della regione' },
    creature: { en: 'A creature that feeds on energy', it: 'Una creatura che si nutre di energia' },
  },
  ordinary: { en: 'Nothing out of the ordinary', it: 'Niente di insolito' },
  none: { en: 'No reading', it: 'Nessuna lettura' },
  lost: { en: 'Contact lost', it: 'Contatto perso' },
} as const satisfies Phrases;
