import type { Translation } from '../../../phrases.ts';
import type { broadcast as english } from '../../en/game/broadcast.ts';

export const broadcast: Translation<typeof english> = {
  leader: 'A tutte le navi: {{crew}} si avvicina alla meta!',
  bearer: 'A tutte le navi: tenete d’occhio {{crew}}!',
  at: '{{crew}} è in {{near}}.',
  near_one: '{{crew}} è entro una casella da {{near}}.',
  near_other: '{{crew}} è entro {{count}} caselle da {{near}}.',
  carrying: 'Ha a bordo «{{carrying}}».',
  turnsLeft_one: 'Basta che ci resti ancora un turno!',
  turnsLeft_other: 'Deve restarci ancora {{count}} turni.',
  stopped: 'A tutte le navi: cessano le segnalazioni su {{crew}}; l’ultima era vicino a {{near}}.',
  dropped: 'A tutte le navi: {{crew}} non ha più «{{carrying}}»; l’ultima segnalazione era vicino a {{near}}.',
  bulletin_one: 'Bollettino: questo è l’ultimo giro.',
  bulletin_other: 'Bollettino: restano {{count}} giri.',
  leading: 'In testa: {{crews}}.',
  quiet: 'Nessun equipaggio risulta vicino alla meta.',
  title: 'La radio del Master',
};
