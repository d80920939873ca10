import type { Translation } from '../../../phrases.ts';
import type { phone as english } from '../../en/bridge/phone.ts';

export const phone: Translation<typeof english> = {
  awake: {
    banner: 'Un telefono bloccato non squilla.',
    how: 'Che fare',
    title: 'Tieni acceso lo schermo',
    why: 'Plancia prova a tenere acceso lo schermo, ma certi telefoni si bloccano lo stesso, e allora non squillano. Per questa sera:',
    iphone: { name: 'iPhone', steps: 'Impostazioni › Schermo e luminosità › Blocco automatico › Mai' },
    android: { name: 'Android', steps: 'Impostazioni › Display › Spegnimento schermo › il tempo più lungo' },
    battery: 'Togli anche il risparmio energetico e lascia questa pagina in primo piano.',
  },
  allowSound: 'Attiva i suoni',
  stay: 'Resti a bordo. Per uscire, apri Equipaggio.',
  leave: 'Lascia la plancia',
};
