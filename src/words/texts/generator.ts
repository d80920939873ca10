import type { Texts } from './texts.ts';

/** What the generator writes into a scenario. */
export const generator = {
  titles: {
    derelict: { en: 'The ghost ship of {{name}}', it: 'La nave fantasma di {{name}}' },
    beacon: { en: 'The signal from {{name}}', it: 'Il segnale di {{name}}' },
    nebula: { en: 'The veil of {{name}}', it: 'Il velo di {{name}}' },
    creature: { en: 'The hunger of {{name}}', it: 'La fame di {{name}}' },
  },
  summary: {
    en: '{{crews}} crews cross one sector, each after something that another knows where to find.',
    it: '{{crews}} equipaggi attraversano lo stesso settore, e ognuno cerca qualcosa che un altro sa dove trovare.',
  },
  notes: {
    en: 'Every crew crosses the middle first, so expect early contact. Each crew knows where one rival must search. On a long mission that rival gains by destroying it, so it has something to bargain with. Any item can be stolen by boarding. If a wreck has been emptied, tell its crew who has the item.',
    it: 'Tutti passano prima dal centro: i contatti arrivano presto. Ogni equipaggio conosce il luogo cercato da un rivale. Nelle missioni lunghe quel rivale ha interesse a distruggerlo: il segreto è la sua moneta di scambio. Ogni carico si può rubare con un abbordaggio. Se un relitto è stato svuotato, di’ al suo equipaggio chi ha il carico.',
  },
  callings: {
    surveyors: {
      en: 'You are surveyors, and a rival guild is after your claim.',
      it: 'Siete cartografi, e una gilda rivale vuole soffiarvi la scoperta.',
    },
    smugglers: {
      en: 'You are smugglers, one job from paying off the ship.',
      it: 'Siete contrabbandieri: ancora un colpo e la nave è vostra.',
    },
    medics: { en: 'You are medics, and a fever is spreading.', it: 'Siete medici, e la febbre si sta diffondendo.' },
    envoys: {
      en: 'You are envoys, and a truce runs out tonight.',
      it: 'Siete ambasciatori, e la tregua scade stanotte.',
    },
    salvors: {
      en: 'You are salvors: first come, first paid.',
      it: 'Siete recuperatori di relitti: chi arriva primo incassa.',
    },
    pilgrims: {
      en: 'You are pilgrims, on the last stretch of a long road.',
      it: 'Siete pellegrini, all’ultimo tratto di un lungo cammino.',
    },
    spies: {
      en: 'You are spies, passing for honest traders.',
      it: 'Siete spie, e vi fate passare per onesti mercanti.',
    },
    collectors: {
      en: 'You are collectors, and your patron does not wait.',
      it: 'Siete collezionisti, e il vostro mecenate non sa aspettare.',
    },
  },
  items: {
    surveyors: { en: 'the old star charts', it: 'le antiche carte stellari' },
    smugglers: { en: 'the sealed crates', it: 'le casse sigillate' },
    medics: { en: 'the vaccine', it: 'il vaccino' },
    envoys: { en: 'the signed treaty', it: 'il trattato firmato' },
    salvors: { en: 'the drive core', it: 'il nucleo del motore' },
    pilgrims: { en: 'the founder’s lamp', it: 'la lampada del fondatore' },
    spies: { en: 'the code book', it: 'il cifrario' },
    collectors: { en: 'the glass idol', it: 'l’idolo di vetro' },
  },
  item: { en: '{{item}} ({{ship}})', it: '{{item}} ({{ship}})' },
  legs: {
    orbit: { en: 'Orbit {{name}}, at {{cell}}.', it: 'Entrate in orbita attorno a {{name}}, in {{cell}}.' },
    hold: {
      en: 'Stay in orbit of {{name}}, at {{cell}}, for {{turns}} turns running.',
      it: 'Restate {{turns}} turni di fila in orbita attorno a {{name}}, in {{cell}}.',
    },
    fetch: {
      en: 'Board the wreck of {{name}}, within {{within}} cells of {{near}}, and take {{item}}.',
      it: 'Abbordate il relitto di {{name}}, entro {{within}} caselle da {{near}}, e prendete {{item}}.',
    },
    survey: {
      en: 'Dock with the object within {{within}} cells of {{near}}.',
      it: 'Agganciatevi all’oggetto che si trova entro {{within}} caselle da {{near}}.',
    },
    deliver: {
      en: 'Last, bring {{item}} to the station {{name}}, at {{cell}}.',
      it: 'Infine portate {{item}} alla stazione {{name}}, in {{cell}}.',
    },
  },
  shortcut: { en: '(Destroying {{ship}} would do instead.)', it: '(In alternativa, distruggete {{ship}}.)' },
  secret: {
    en: 'Only you know that the wreck of {{name}}, which {{ship}} seeks, lies at {{cell}}.',
    it: 'Solo voi sapete che il relitto di {{name}}, cercato da {{ship}}, è in {{cell}}.',
  },
} as const satisfies Texts;
