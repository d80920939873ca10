import type { Luck } from './luck.ts';

const SHIPS =
  'Alcione Medusa Cometa Dedalo Egeria Folgore Gazza Ibis Lince Maestrale Nibbio Orsa Procella Rondine Saetta Tifone Urania Vespa Zefiro Astore Bora Calipso Drago Eolo';
const STEMS = 'Al Bel Kel Dur El Fal Gal Ist Lum Mir Ner Op Pav Ros Sar Tal Ul Ver';
const ENDINGS = 'adia ana aris ea enna ide ione ora una';

export function shipNames(luck: Luck): string[] {
  return luck.shuffled(SHIPS.split(' '));
}

/** Names that read the same in both languages. No two begin alike, since they are said aloud. */
export function placeNames(luck: Luck): string[] {
  const all = STEMS.split(' ').flatMap((stem) => ENDINGS.split(' ').map((ending) => [stem, stem + ending] as const));
  return [...new Map(luck.shuffled(all)).values()];
}
