import type { Phrases } from '../phrases.ts';

export const simulation = {
  trial_one: {
    en: '1 game simulated with {{crews}}, seed {{seed}}',
    it: '1 partita simulata con {{crews}}, seme {{seed}}',
  },
  trial_other: {
    en: '{{count}} games simulated with {{crews}}, seed {{seed}}',
    it: '{{count}} partite simulate con {{crews}}, seme {{seed}}',
  },
  crews: {
    cadet: { en: 'crews of cadets', it: 'equipaggi di cadetti' },
    officer: { en: 'crews of officers', it: 'equipaggi di ufficiali' },
    veteran: { en: 'crews of veterans', it: 'equipaggi di veterani' },
  },
  wins: { en: 'Wins, with 95% confidence intervals', it: 'Vittorie, con intervalli di confidenza al 95%' },
  rounds: { en: 'Rounds', it: 'Giri' },
  median: {
    en: '{{median}} (median); 8 games in 10 last {{from}} to {{to}}',
    it: '{{median}} (mediana); 8 partite su 10 ne durano da {{from}} a {{to}}',
  },
  minutes: { en: 'Estimated time', it: 'Durata stimata' },
  about: { en: 'about {{minutes}} minutes', it: 'circa {{minutes}} minuti' },
  firstContact: { en: 'First contact', it: 'Primo contatto' },
  inRound: {
    en: 'round {{round}} (median), in {{share}} of games',
    it: 'giro {{round}} (mediana); partite con un contatto: {{share}}',
  },
  never: { en: 'never', it: 'mai' },
  fights: { en: 'Fights', it: 'Scontri' },
  aGame: { en: '{{each}} a game, in {{share}} of games', it: '{{each}} a partita; partite con uno scontro: {{share}}' },
  strandings: { en: 'A crew stranded', it: 'Un equipaggio a secco' },
  unfinished: { en: 'No mission completed', it: 'Nessuna missione compiuta' },
  ofGames: { en: '{{share}} of games', it: '{{share}} delle partite' },
  fair: { en: 'It meets every fairness figure.', it: 'Rispetta tutti i criteri di equità.' },
  tooFew: {
    en: 'So few games leave much to luck: play at least {{enough}} before trusting this.',
    it: 'Con così poche partite conta molto il caso: giocane almeno {{enough}} prima di fidarti.',
  },
  shortfall: {
    winsTooSeldom: {
      en: '{{ship}} wins too seldom: a fair share is {{least}} to {{most}}.',
      it: '{{ship}} vince troppo di rado: una quota equa sta fra {{least}} e {{most}}.',
    },
    winsTooOften: {
      en: '{{ship}} wins too often: a fair share is {{least}} to {{most}}.',
      it: '{{ship}} vince troppo spesso: una quota equa sta fra {{least}} e {{most}}.',
    },
    unfinished: {
      en: 'Fewer than {{finished}} of the games end with a mission completed.',
      it: 'Meno del {{finished}} delle partite finisce con una missione compiuta.',
    },
    short: {
      en: 'The median game is shorter than {{shortest}} rounds.',
      it: 'La partita mediana dura meno di {{shortest}} giri.',
    },
    long: {
      en: 'The median game is longer than {{longest}} rounds.',
      it: 'La partita mediana dura più di {{longest}} giri.',
    },
    idleWins: { en: 'A crew can win without giving any order.', it: 'Un equipaggio può vincere senza dare ordini.' },
  },
  model: {
    en: 'The time supposes that each crew of people uses its whole turn, plus {{seconds}} seconds. Computer crews neither bargain nor bluff, so people will play differently.',
    it: 'La durata suppone che ogni equipaggio di persone usi tutto il turno, più {{seconds}} secondi. Gli equipaggi del computer non trattano e non bluffano: le persone giocheranno diversamente.',
  },
  page: {
    fairShare: { en: 'The green band is a fair share.', it: 'La fascia verde è una quota equa.' },
    figures: { en: 'A game in figures', it: 'Una partita in cifre' },
    lengths: { en: 'Games, by their length in rounds', it: 'Partite, per durata in giri' },
    fairLength: {
      en: 'The median should fall in the green band.',
      it: 'La mediana dovrebbe cadere nella fascia verde.',
    },
    energy: { en: 'Mean energy after each round', it: 'Energia media dopo ogni giro' },
    visits: { en: 'Where the ships went', it: 'Dove sono andate le navi' },
    start: { en: 'Start', it: 'Partenza' },
  },
  written: { en: 'The report is in {{file}}.', it: 'Il rapporto è in {{file}}.' },
  notHtml: {
    en: '{{file}} looks like a scenario. Give --out a name that ends in .html.',
    it: '{{file}} sembra uno scenario. Dai a --out un nome che finisca in .html.',
  },
  badNumber: {
    en: 'It must be a whole number from {{least}} to {{most}}.',
    it: 'Deve essere un numero intero da {{least}} a {{most}}.',
  },
  help: {
    simulate: {
      en: 'have computer crews play a scenario many times',
      it: 'fa giocare molte volte uno scenario a equipaggi del computer',
    },
    games: { en: 'how many games to play', it: 'quante partite giocare' },
    seed: { en: 'the same seed gives the same report', it: 'lo stesso seme dà lo stesso rapporto' },
    strength: { en: 'how well the crews play', it: 'quanto giocano bene gli equipaggi' },
    out: { en: 'also write a page with plots', it: 'scrive anche una pagina con i grafici' },
    threads: { en: 'how many threads to use', it: 'quanti thread usare' },
  },
} as const satisfies Phrases;
