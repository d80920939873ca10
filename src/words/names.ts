import { asOneShip } from '../rules/model/articles.ts';
import type { Kind, QuirkType } from '../rules/model/contacts.ts';
import { type Post, type Role, ROLES } from '../rules/model/crew.ts';
import { cellName } from '../rules/model/space.ts';
import type { WhoView } from '../views/types.ts';
import { asANoun, inItalian } from './italian.ts';
import type { Translate } from './translate.ts';

const SAYS_WRECK = /\b(?:wreck|hulk|relitto|carcassa|rottami)\b/i;

/** What a thing truly is, in a word or two. */
export function sortOf(kind: Kind, quirk: QuirkType | undefined, t: Translate<'common'>): string {
  return quirk ? t(`terms.quirk.${quirk}`) : t(`terms.kind.${kind}`);
}

export function saysWhatItIs(name: string, quirk: QuirkType, t: Translate<'common'>): boolean {
  const [sort = ''] = t(`terms.quirk.${quirk}`).toLowerCase().split(' ');
  return name.toLowerCase().split(/\P{L}/u).includes(sort);
}

/** A crew's own contact numbers are all digits. Any other id is the scenario's or the program's, and is never shown. */
function namelessLabel({ id, kind, mark }: WhoView, t: Translate<'common'>): string {
  const sort = t(`terms.kind.${kind}`);
  if (!mark) return /^\d+$/.test(id) ? `${sort} ${id}` : sort;
  if ('at' in mark) return `${sortOf(kind, mark.quirk, t)} (${cellName(mark.at)})`;
  if ('ship' in mark) return `${sort} ${mark.ship}`;
  const crew = t('terms.crew', { number: mark.crew });
  return kind === 'pod' ? t('terms.podOf', { ship: crew }) : crew;
}

/** What has no name shows as its kind, with a crew's own contact number, or for the Master its mark. */
export function nameOf(who: WhoView, t: Translate<'common'>): string {
  const { kind, name } = who;
  if (name === null) return namelessLabel(who, t);
  if (kind === 'wreck') return SAYS_WRECK.test(name) ? name : t('terms.wreckOf', { ship: name });
  return kind === 'pod' ? t('terms.podOf', { ship: name }) : name;
}

/** On a chart, a nameless thing need not say where it is. */
export function nameOnChart(who: WhoView, t: Translate<'common'>): string {
  return who.name === null && who.mark && 'at' in who.mark ? sortOf(who.kind, who.mark.quirk, t) : nameOf(who, t);
}

/** For running text, where Italian gives a ship or an object its article, and says of a station what it is. */
export function mention(who: WhoView, t: Translate<'common'>): string {
  const label = nameOf(who, t);
  if (t.language !== 'it') return label;
  const known = who.kind === 'ship' ? inItalian(asOneShip(label), true) : inItalian(label, false);
  if (who.kind === 'station') return known ?? t('terms.theStation', { label });
  return known ?? (who.kind === 'unknown' ? asANoun(label) : label);
}

/** The far end of a channel, which is the Master when it is no ship. */
export function peerName(peer: WhoView | null, t: Translate<'common'>): string {
  return peer ? nameOf(peer, t) : t('terms.role.master');
}

/** A crew goes by its ship's name, or by its number if the ship has none. */
export function crewName(
  { name, number }: Readonly<{ name: string | null; number: number }>,
  t: Translate<'common'>,
): string {
  return name ?? t('terms.crew', { number });
}

export function playerNames(players: readonly Readonly<{ name: string }>[], t: Translate<'common'>): string {
  return new Intl.ListFormat(t.language).format(players.map(({ name }) => name));
}

export function roleNames(roles: readonly Role[], t: Translate<'common'>): string {
  return postName({ roles, title: null }, t);
}

export function postName({ roles, title }: Post, t: Translate<'common'>): string {
  const jobs = roles.length === ROLES.length ? [t('terms.wholeBridge')] : roles.map((role) => t(`terms.role.${role}`));
  return [...jobs, ...(title === null ? [] : [title])].join(', ');
}
