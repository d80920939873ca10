import type { Translation } from '../../../phrases.ts';
import type { names as english } from '../../en/master/names.ts';

export const names: Translation<typeof english> = {
  open: 'Nomi ed emblema: {{label}}',
  title: 'Equipaggio {{number}}: nomi ed emblema',
  hint: 'Sostituisce quello vecchio in tutte le missioni. Se l’equipaggio gioca su carta, poi ristampa i suoi fogli.',
  namesake: 'In questa partita c’è qualcos’altro con lo stesso nome. L’equipaggio potrebbe non saperlo ancora.',
  lock: 'L’equipaggio non può cambiare questo nome',
  overrule: 'Da quel dispositivo non si potrà più cambiare.',
  listed: 'Chi gioca senza dispositivo',
  listedHint: 'Separa i nomi con una virgola.',
};
