// Which article a name takes in Italian. An author settles it by writing it into the name, as in "Il Faro".
import { type Gender, hasArticle, withArticle } from '../rules/model/articles.ts';

/** A name that begins with one of these says what its bearer is, and takes that word's article. */
const NOUNS: Readonly<Record<Gender, string>> = {
  masculine:
    'ammasso artefatto asteroide avamposto bacino banco bazar buco campo cantiere cargo carico centro container ' +
    'convoglio corsaro cristallo cuore deposito disco drone emporio enigma equipaggio fantasma faro forte ' +
    'frammento guardiano incrociatore laboratorio manufatto master mercante mercantile mercato modulo molo ' +
    'monolite monolito motore nido nucleo oggetto osservatorio pattugliatore pianeta pirata portale porto postale ' +
    'posto predone presidio prisma radiofaro relitto ricognitore rifugio rimorchiatore ripetitore santuario ' +
    'satellite scalo sciame scrigno segnale sistema tempio traghetto tunnel varco vortice',
  feminine:
    'anomalia antenna arca base boa capsula carcassa cassa cassaforte chiatta colonia cometa creatura darsena ' +
    'dogana escape fortezza locanda luna mina miniera nave nebbia nebulosa nube officina piattaforma pod porta ' +
    'raffineria rovina scatola scialuppa sentinella sfera sonda stazione stele stella torre vedetta',
};

const GENDERS: ReadonlyMap<string, Gender> = new Map(
  (['masculine', 'feminine'] as const).flatMap((gender) => NOUNS[gender].split(' ').map((noun) => [noun, gender])),
);

/** The labels that Plancia makes up are common nouns, and lose their capital in a sentence. */
const MADE_UP =
  /^(?:Relitto|Pod) d|^(?:Relitto|Pianeta|Stazione|Nave|Oggetto sconosciuto|Escape pod)$|^[\p{Lu}][\p{Ll} ]+ (?:\d+|\(\w+\))$/u;

/** The name with its article, or null if it takes none. A ship is "la" unless its name says otherwise. */
export function inItalian(name: string, isShip: boolean): string | null {
  if (hasArticle(name) || /^un(?:[ao]? |’)/.test(name)) return name;
  const [first = ''] = name.toLowerCase().split(' ');
  const gender = GENDERS.get(first);
  if (!gender) return isShip ? withArticle(name, 'feminine') : null;
  return withArticle(MADE_UP.test(name) ? name.toLowerCase().charAt(0) + name.slice(1) : name, gender);
}

/** An object is mostly named by a common noun, whose ending tells its gender. Any other is safe in quotes. */
export function asANoun(name: string): string {
  const [, ending] = /^\p{L}+([ao])(?: |$)/u.exec(name) ?? [];
  return ending ? withArticle(name, ending === 'a' ? 'feminine' : 'masculine') : `«${name}»`;
}
