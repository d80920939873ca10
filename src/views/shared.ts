import { bulletinOf } from '../rules/missions/leaders.ts';
import { shipById } from '../rules/step.ts';
import { inLanguage, type Language } from '../rules/model/text.ts';
import { crewsMayHangUp } from '../rules/turns/by-the-book.ts';
import type { Ship, World } from '../rules/model/world.ts';
import type { CrewTag, LeaderView, PublicView, SealView } from './types.ts';

export function crewTag({ name, number }: Pick<Ship, 'name' | 'number'>, language: Language): CrewTag {
  return { name: inLanguage(name, language), number };
}

function leaderViews(world: World, language: Language): LeaderView[] {
  return world.leaders.flatMap(({ ship: id, ...fix }) => {
    const ship = shipById(world, id);
    return ship ? [{ crew: crewTag(ship, language), ...inLanguage(fix, language) }] : [];
  });
}

export function sealView({ seal }: Ship): SealView | null {
  return seal && { order: seal.order, always: seal.always, disturbed: seal.disturbed, stopped: seal.stopped };
}

export function publicView(world: World, language: Language): PublicView {
  const { turnSeconds, pace, seals, ownInstruments, advice, bargains } = world.table;
  const winnerId = world.ending?.winner ?? world.finishers[0];
  const winner = winnerId === undefined ? undefined : shipById(world, winnerId);
  return {
    title: inLanguage(world.title, language),
    status: world.status,
    pauseReason: world.pauseReason,
    practice: world.practice,
    round: world.round,
    lastRound: world.table.lastRound,
    turnSeconds,
    pace,
    seals,
    ownInstruments,
    advice,
    bargains,
    hangUp: crewsMayHangUp(world.table),
    guided: world.guided,
    map: world.map,
    tuning: world.tuning,
    leaders: world.status === 'over' ? [] : leaderViews(world, language),
    bulletin: world.status === 'over' ? null : inLanguage(bulletinOf(world), language),
    winner: winner ? crewTag(winner, language) : null,
    revealed: world.revealed,
  };
}
