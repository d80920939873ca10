import type { GameEvent } from '../../rules/model/news.ts';
import type { World } from '../../rules/model/world.ts';
import { idBehind } from '../../rules/signals/knowledge.ts';
import { shipById } from '../../rules/step.ts';

export const ACT_KINDS = ['volley', 'boarding', 'gift', 'deal'] as const;
export type ActKind = (typeof ACT_KINDS)[number];

/** Something that one ship chose to do to another, or with it. */
export type Act = Readonly<{ kind: ActKind; round: number; by: string; at: string }>;

function actOf({ to, about, round, news }: GameEvent, world: World): Act | undefined {
  if (news.type === 'boardersLeft') {
    // Only a host with a crew aboard is told this, so a wreck does not count. A pod has nothing to lose.
    const host = to === null ? undefined : shipById(world, to);
    const by = host && news.outcome !== 'nothing' && idBehind(host, news.from.id);
    return by ? { kind: 'boarding', round, by, at: host.id } : undefined;
  }
  if (!about) return undefined;
  const act = (kind: ActKind, at: string): Act => ({ kind, round, by: about.id, at });
  if (news.type === 'fired') return !news.returned && news.target ? act('volley', news.target.id) : undefined;
  if (news.type === 'dealt') return act('deal', news.peer.id);
  if (news.type === 'itemGiven' || (news.type === 'gave' && news.amount > 0)) return act('gift', news.target.id);
  return undefined;
}

/** The acts between two of `crews` in one command. What is handed over to keep a promise is part of its deal. */
export function actsIn(events: readonly GameEvent[], world: World, crews: readonly string[]): Act[] {
  const paysUp = ({ kind, by }: Act): boolean =>
    kind === 'gift' &&
    events.some(({ to, news }) => to === by && news.type === 'promise' && news.ours && news.state !== 'broken');
  return events
    .flatMap((event) => actOf(event, world) ?? [])
    .filter((act) => crews.includes(act.by) && crews.includes(act.at) && !paysUp(act));
}

export function isHostile({ kind }: Act): boolean {
  return kind === 'volley' || kind === 'boarding';
}
