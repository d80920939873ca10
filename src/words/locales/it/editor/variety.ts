import type { Translation } from '../../../phrases.ts';
import type { variety as english } from '../../en/editor/variety.ts';
import { terms } from '../common/terms.ts';

export const variety: Translation<typeof english> = {
  field: {
    crews: terms.howManyCrews,
    fewest: 'Minimo',
    usual: 'Di solito',
    most: 'Massimo',
    only: 'Solo in certe partite',
    minCrews: 'Equipaggi, almeno',
    maxCrews: 'Equipaggi, al più',
    with: 'Con',
    without: 'Senza',
    role: 'Ruolo',
    draw: 'Che cosa si sorteggia',
    from: 'Un angolo',
    farCorner: 'Angolo opposto',
    centre: 'Vicino a',
    entries: 'Voci',
    entry: 'Voce',
    addEntry: 'Aggiungi una voce',
    cases: 'Casi',
    case: 'Caso',
    addCase: 'Aggiungi un caso',
  },
  hint: {
    crews:
      'Se resta vuoto giocano tutte le navi degli equipaggi. Con meno equipaggi restano fuori le ultime dell’elenco.',
    only: 'Entra in partita solo se vale tutto ciò che compili.',
    roleId: 'In obiettivi, eventi e testi indica la nave a cui tocca questo ruolo.',
    roleName: 'Lo legge solo il Master. I ruoli si assegnano a caso, uno per equipaggio, dal primo dell’elenco.',
    drawId: 'Scrivilo dopo un $ in un testo, una casella o una cifra, per usare il risultato.',
    drawName: 'Il Master lo legge accanto al risultato.',
    oneOf: 'Parole, caselle, numeri o id. Una parola si può anche scegliere in «Solo in certe partite».',
    shuffle: 'Dopo l’id aggiungi .1 per la prima voce, .2 per la seconda, e così via.',
    cases: 'Si usa il primo caso che vale.',
  },
  option: {
    whatever: 'Non importa',
  },
  draw: {
    from: 'Una casella in un rettangolo',
    near: 'Una casella vicino a un’altra',
    oneOf: 'Una voce fra tante',
    shuffle: 'Un elenco mescolato',
    cases: 'Un valore secondo i casi',
  },
  sample: {
    roles: 'Ruoli segreti',
    addRole: 'Aggiungi un ruolo',
    draws: 'Sorteggi di ogni partita',
    addDraw: 'Aggiungi un sorteggio',
    again: 'Sorteggia ancora',
    absent: 'non in questa partita',
    next: 'L’equipaggio, o il ruolo, seguente',
    previous: 'L’equipaggio, o il ruolo, precedente',
  },
};
