import { createContext, use } from 'react';
import type { Livery } from '../../rules/model/livery.ts';
import type { InLanguage } from '../../rules/model/text.ts';
import type { Debrief } from '../../views/debrief/types.ts';
import { tintOf } from '../../views/livery.ts';
import { crewName, playerNames, sortOf } from '../../words/names.ts';
import type { Translate } from '../../words/translate.ts';

export type Story = InLanguage<Debrief>;

/** A story, with the name and the colour that go with each true id. A null id is the Master in person. */
export type Cast = Readonly<{
  story: Story;
  name: (id: string | null) => string;
  livery: (id: string | null) => Livery | undefined;
  tint: (id: string | null) => string | undefined;
  players: (id: string | null) => string;
}>;

/** As it was last known, or else by its kind. */
function thingName(timeline: Story['things'][number]['timeline'], t: Translate<'common'>): string {
  const { name = null, kind = 'unknown', quirk } = timeline.findLast(([, truth]) => truth)?.[1] ?? {};
  return name ?? sortOf(kind, quirk, t);
}

export function castOf(story: Story, t: Translate<'common'>): Cast {
  const names = new Map([
    ...story.things.map(({ id, timeline }) => [id, thingName(timeline, t)] as const),
    ...story.crews.map((crew) => [crew.id, crewName(crew, t)] as const),
  ]);
  const livery: Cast['livery'] = (id) => story.crews.find((crew) => crew.id === id)?.livery;
  return {
    story,
    name: (id) => (id === null ? t('terms.role.master') : (names.get(id) ?? t('terms.kind.ship'))),
    livery,
    tint: (id) => tintOf(livery(id)),
    players: (id) => playerNames(story.aboard.find(({ ship }) => ship === id)?.players ?? [], t),
  };
}

/** What stays the same while the replay runs, so that the parts that need no more are not drawn again. */
export type Replay = Cast &
  Readonly<{
    goTo: (frame: number) => void;
    /** Goes there, and on a phone brings the chart back into sight. */
    show: (frame: number) => void;
  }>;

export const ReplayContext = createContext<Replay | null>(null);

export function useReplay(): Replay {
  const replay = use(ReplayContext);
  if (!replay) throw new Error('A part of the debrief is drawn outside it.');
  return replay;
}

/** Where the replay is, and through whose eyes: a crew's id, or null for the truth. */
export type Moment = Readonly<{ frame: number; eyes: string | null }>;

export function linesAt(story: Story, { frame, eyes }: Moment): Story['frames'][number]['lines'] {
  return (
    story.frames[frame]?.lines.filter(({ master, crews }) => (eyes === null ? master : crews.includes(eyes))) ?? []
  );
}

/** The step of the replay that follows the last frame, in a game that is over. */
export function finaleOf({ ending, frames }: Story): number | null {
  return ending ? frames.length : null;
}

export function roundName(story: Story, frame: number, t: Translate<'debrief'>): string {
  return frame === 0 ? t('debrief.opening') : t('terms.round', { round: story.frames[frame]?.round ?? 0 });
}
