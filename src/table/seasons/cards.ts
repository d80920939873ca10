// What the host's page is told of the seasons.
import type { LooseGame, SeasonCard, SeasonGameCard, SeasonList } from '../../protocol/seasons.ts';
import { inLanguage, type Language } from '../../rules/model/text.ts';
import type { Season, SeasonGame } from '../../store/seasons/format.ts';
import { crewTag } from '../../views/shared.ts';
import type { GameRegistry } from '../game-registry.ts';
import { crewsOf } from '../next/berths.ts';
import { nextOf } from '../next/succession.ts';
import { occasionOf } from '../seats/occasion.ts';
import type { Table } from '../table.ts';
import { crewTags, tableOf } from './scoring.ts';
import type { Seasons } from './seasons.ts';

function titleOf({ journal, world }: Table, language: Language): string {
  return [occasionOf(journal).name ?? [], inLanguage(world.title, language)].flat().join(' · ');
}

function looseGame(table: Table, language: Language): LooseGame {
  const { id, journal } = table;
  const crews = crewsOf(journal).map(({ ship }) => crewTag(ship, language));
  return { gameId: id, title: titleOf(table, language), savedAt: journal.head.savedAt, crews };
}

export function seasonList({ tables, folder }: GameRegistry, seasons: Seasons, language: Language): SeasonList {
  function gameCards({ mark: game, title, result }: SeasonGame): SeasonGameCard[] {
    const table = seasons.tableWith(game);
    if (!table) {
      return result ? [{ game, title: inLanguage(title, language), state: 'scored', at: result.at, here: null }] : [];
    }
    const { id, world, journal } = table;
    const state = result ? 'scored' : world.status === 'over' ? 'unrevealed' : 'toPlay';
    const here = { gameId: id, screenToken: journal.roster.screenToken, nextGameId: nextOf(tables, table)?.id ?? null };
    return [{ game, title: titleOf(table, language), state, at: result?.at ?? journal.head.savedAt, here }];
  }
  const card = (season: Season): SeasonCard => ({
    seasonId: season.id,
    table: tableOf(season, language),
    crews: crewTags(season, language),
    games: season.games
      .flatMap(gameCards)
      .toSorted((a, b) => Number(b.state === 'scored') - Number(a.state === 'scored') || a.at - b.at),
  });
  const loose = tables.filter((table) => !seasons.of(table)).map((table) => looseGame(table, language));
  return {
    seasons: seasons.all.map(card),
    looseGames: loose.toSorted((a, b) => b.savedAt - a.savedAt),
    unreadable: folder.seasons.unreadable,
  };
}
