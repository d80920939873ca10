import { inLanguage, TEXT_LANGUAGES } from '../../rules/model/text.ts';
import { excerpt, type Finding } from '../faults.ts';
import { inFile, inPlaced } from '../keys.ts';
import { found, type Spot, under } from '../spots.ts';
import { namedBy } from './cast.ts';
import { keyOf, type Named, type Plan } from './plan.ts';
import { type Sign, signsIn, spellingsOf } from './signs.ts';
import { WorkedOut } from './worked-out.ts';

/** Everybody reads these before the game. */
const PUBLIC = ['title', 'summary'] as const;

/** The signs in a public text whose meaning hangs on the deal or on a draw, however indirectly. */
export function secretsInPublic(plan: Plan): Finding[] {
  const answers = new WorkedOut<boolean>();
  const hasSecret = (words: unknown): boolean => signsIn(words, plan.isKnown).some(isSecret);

  /** The number of crews is no secret, and so neither is which of their ships play. */
  function isChancy({ path }: Spot): boolean {
    const { with: wanted, without } = plan.conditions.get(keyOf(path)) ?? {};
    const isCrew = (name: string): boolean => plan.crewShips.some(({ id }) => id === plan.named(name)?.id);
    return [wanted, without].some((name) => name !== undefined && !isCrew(name));
  }

  function tells(named: Named, key: 'name' | 'at'): boolean {
    if ('role' in named) return true;
    if ('things' in named)
      return named.things.some(
        ({ spot }) => isChancy(spot) || spellingsOf(inPlaced(spot, key)).some(({ value }) => hasSecret(value)),
      );
    const { draw } = named;
    if (draw.type !== 'cases') return true;
    return draw.entries.some((entry, n) => {
      const meant = namedBy(plan, entry);
      if (isChancy(under(draw.spot, draw.type, n)) || (meant && tells(meant, 'name'))) return true;
      return TEXT_LANGUAGES.some((language) => hasSecret(inLanguage(entry, language)));
    });
  }

  function isSecret({ name, part }: Sign): boolean {
    const [named, key] = [plan.named(name), part === 'at' ? 'at' : 'name'] as const;
    if (!named) return false;
    // A circle is a fault of its own.
    return answers.get(
      `${key} ${named.id}`,
      () => tells(named, key),
      () => false,
    );
  }

  return PUBLIC.flatMap((key) => spellingsOf(inFile(plan.root, key))).flatMap((spot) => {
    const sign = signsIn(spot.value, plan.isKnown).find(isSecret);
    return found(spot, sign !== undefined && { code: 'secretInPublic', name: excerpt(sign.name) });
  });
}
