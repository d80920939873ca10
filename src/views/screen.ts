import type { GameEvent } from '../rules/model/news.ts';
import { shipById } from '../rules/step.ts';
import { inLanguage, type Language, type Text } from '../rules/model/text.ts';
import { turnsUntil } from '../rules/turns/turns.ts';
import type { World } from '../rules/model/world.ts';
import { briefingView } from './briefing.ts';
import { type Aboard, crewCards } from './crew-cards.ts';
import { thingViews } from './master.ts';
import { crewTag, publicView } from './shared.ts';
import type { ClockView, ScreenView } from './types.ts';

/** A read-only screen: for a corridor, for spectators (who get the truth), or for one paper crew's room. */
export type Screen = Readonly<{ kind: 'corridor' | 'spectators' } | { kind: 'room'; ship: string }>;

/** The latest lines of the Master's log. */
type Recent = readonly Readonly<{ n: number; event: GameEvent; undone: boolean }>[];

function volleysIn(recent: Recent): ScreenView['volleys'] {
  return recent.flatMap(({ n, event: { news }, undone }) =>
    news.type === 'fired' && !undone ? [{ id: String(n), from: news.from, to: news.at }] : [],
  );
}

/** The Master's ships act unseen, so their turns show as nobody's. */
export function screenView(
  world: World,
  screen: Screen,
  table: Readonly<{ clock: ClockView; announcements: readonly Text[]; recent: Recent; rooms?: readonly Aboard[] }>,
  language: Language,
): ScreenView {
  const room = screen.kind === 'room' ? shipById(world, screen.ship) : undefined;
  const onTurn = world.turn?.called ? shipById(world, world.turn.ship) : undefined;
  const shown = onTurn && onTurn.control !== 'master' && (screen.kind !== 'room' || onTurn === room);
  return {
    ...publicView(world, language),
    briefing: briefingView(world),
    turn: shown ? { crew: crewTag(onTurn, language), ...table.clock } : null,
    room: room ? { crew: crewTag(room, language), turnsUntilOurs: turnsUntil(world, room) } : null,
    announcements: inLanguage(table.announcements, language),
    things: screen.kind === 'spectators' ? thingViews(world, language) : null,
    crews: crewCards(world, table.rooms ?? [], language),
    volleys: screen.kind === 'spectators' ? volleysIn(table.recent) : [],
  };
}
