import type { Translation } from '../../../phrases.ts';
import type { drills as english } from '../../en/desk/drills.ts';

export const drills: Translation<typeof english> = {
  course: 'Navigatore: scrivi {{cell}} sul foglietto.',
  orbit: 'Navigatore: segna l’orbita, su #{{number}} ({{name}}).',
  shields: 'Ufficiale Tecnico: scrivi Scudi {{value}}.',
  scan: 'Ufficiale Scientifico, o Tecnico: scrivi una domanda su #{{number}} ({{name}}).',
  give: 'Comandante: controlla il foglietto, e mandalo al Master con il Navigatore.',
};
