import type { TableSettings } from '../../rules/model/world.ts';
import type { GameRegistry, Player } from '../game-registry.ts';
import { Rejection } from '../rejection.ts';
import { gameIn, newSeason, withGame, withoutGame } from '../seasons/scoring.ts';
import type { Seasons } from '../seasons/seasons.ts';
import { standingIn, standingOf } from '../seasons/standing.ts';
import { isHosting } from '../seats/masterless.ts';
import type { Table } from '../table.ts';
import { type Drafted, draftNextGame, habitsOf, type Sequel } from './next-game.ts';
import { firstOf, markOf, nextOf } from './succession.ts';

/** The Master's to choose, or with no Master the host's crew's. A game that has not begun can be given up for another. */
export function checkMayGoOn({ table: { journal, world }, identity }: Player): void {
  // A lesson may be on any guest's phone.
  const hosts = identity.kind === 'seat' && !world.guided && isHosting(journal, identity);
  const leads = identity.kind === 'master' || hosts;
  if (!leads) throw new Rejection('forbidden');
  if (world.status !== 'over' && world.status !== 'lobby') throw new Rejection('stillInPlay');
}

/** Stored before the game is. A kill in between leaves the season a game that never came, which shows nowhere. */
function continueSeason(seasons: Seasons, table: Table, next: Drafted, newName: string | undefined): void {
  const last = standingOf(table.journal);
  const season = seasons.of(table) ?? (newName === undefined ? null : withGame(newSeason(newName), last));
  if (!season) return;
  const entrants = gameIn(season, last.mark)?.entrants ?? [];
  const casting = new Map(
    [...next.formerShips].map(([ship, former]) => [ship, entrants.find((one) => one.ship === former)?.crew ?? null]),
  );
  const { entry } = next.first;
  const longer = withGame(season, standingIn(next.world, markOf(entry), entry.savedAt), casting);
  seasons.put(table.world.status === 'lobby' ? withoutGame(longer, last.mark) : longer);
}

/** The settings get an entry of their own, so that the game after this one can tell them from the scenario's. */
function settleIn({ warn }: GameRegistry, habits: Partial<TableSettings>, next: Table): void {
  const settings = next.journal.head.n === 0 ? habits : {};
  try {
    if (Object.keys(settings).length > 0) next.submit({ kind: 'master' }, { id: 'habits', type: 'settings', settings });
    if (next.journal.roster.masterToken === null) next.submit({ kind: 'master' }, { id: 'start', type: 'start' });
  } catch (error) {
    // The game is there, and its crews must still be led to it.
    warn(error);
  }
}

/** Makes the game that follows `table`, unless one does already: a second tap, or a second Master, makes no other. */
export function goOn(registry: GameRegistry, seasons: Seasons, table: Table, sequel: Sequel, season?: string): void {
  if (nextOf(registry.games, markOf(firstOf(table)))) return;
  const drafted = draftNextGame(table.journal, sequel, () => registry.newCode());
  continueSeason(seasons, table, drafted, season);
  const next = registry.openGame(drafted.first);
  settleIn(registry, habitsOf(table.journal), next);
  registry.emit('followed', table);
}

/** Finishes any next game that a kill caught just as it was made. With no Master, nobody else could start it. */
export async function settleAll(registry: GameRegistry): Promise<void> {
  const { games } = registry;
  for (const { mark, habits } of games) {
    const next = nextOf(games, mark);
    if (next?.status !== 'lobby') continue;
    const lacksHabits = next.entries === 1 && Object.keys(habits).length > 0;
    if (!lacksHabits && !next.masterless) continue;
    await registry.table(next.id).then((table) => settleIn(registry, habits, table), registry.warn);
  }
}
