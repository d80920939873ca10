import type { BargainCommand } from '../../../src/rules/model/bargains.ts';
import { KINDS } from '../../../src/rules/model/contacts.ts';
import { inLanguage } from '../../../src/rules/model/text.ts';
import type { Ship, World } from '../../../src/rules/model/world.ts';
import { crewBargains } from '../../../src/views/bargains.ts';
import type { Luck, Zone } from './luck.ts';

/** A place, an offer or an answer on this channel: mostly sound, and as often a lie as not. */
export function bargainMove(luck: Luck, world: World, ship: Ship, zone: Zone, channel: string): BargainCommand {
  const charted = luck.any(ship.knowledge.contacts);
  const madeUp = { kind: luck.pick(KINDS), name: luck.word(), at: luck.cell(zone) };
  const { kind, name, at } = charted && luck.chance(70) ? inLanguage(charted, 'en') : madeUp;
  const place = { kind, name, at: luck.chance(50) ? at : luck.chance(90) ? madeUp.at : { x: -1, y: 0 } };
  const side = <Place>(where: Place) => ({
    ...(luck.chance(60) && { energy: luck.int(0, 60) }),
    ...(luck.chance(25) && { item: inLanguage(luck.any(ship.cargo) ?? 'Ore', 'en') }),
    ...(luck.chance(30) && { place: where }),
  });
  const standing = luck.any(crewBargains(world, ship, 'en').offers);
  const offer = standing?.id ?? `${channel}.${luck.int(1, 2)}`;
  return luck.weighted<BargainCommand>(
    [2, () => ({ type: 'sendPlace', channel, place })],
    [6, () => ({ type: 'offer', channel, give: side(place), ask: side({ kind }) })],
    [standing ? 10 : 1, () => ({ type: 'accept', offer, place: { ...place, ...standing?.give.place } })],
    [standing ? 5 : 1, () => ({ type: 'decline', offer })],
  );
}
