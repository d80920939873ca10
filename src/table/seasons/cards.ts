// What the host's page is told of the seasons.
import type { LooseGame, SeasonCard, SeasonGameCard, SeasonList } from '../../protocol/seasons.ts';
import { inLanguage, type Language } from '../../rules/model/text.ts';
import type { Season, SeasonGame } from '../../store/seasons/format.ts';
import { crewTag } from '../../views/shared.ts';
import type { GameRegistry } from '../game-registry.ts';
import { nextOf } from '../next/succession.ts';
import type { Summary } from '../summary.ts';
import { crewTags, tableOf } from './scoring.ts';
import type { Seasons } from './seasons.ts';

function titleOf({ occasion, title }: Summary, language: Language): string {
  return [occasion.name ?? [], inLanguage(title, language)].flat().join(' · ');
}

function looseGame(game: Summary, language: Language): LooseGame {
  const crews = game.crews.toSorted((a, b) => a.number - b.number).map((crew) => crewTag(crew, language));
  return { gameId: game.id, title: titleOf(game, language), savedAt: game.savedAt, crews };
}

export function seasonList({ games, folder }: GameRegistry, seasons: Seasons, language: Language): SeasonList {
  function gameCards({ mark: game, title, result }: SeasonGame): SeasonGameCard[] {
    const known = games.find(({ mark }) => mark === game);
    if (!known) {
      return result ? [{ game, title: inLanguage(title, language), state: 'scored', at: result.at, here: null }] : [];
    }
    const { id, status, screenToken, savedAt } = known;
    const state = result ? 'scored' : status === 'over' ? 'unrevealed' : 'toPlay';
    const here = { gameId: id, screenToken, nextGameId: nextOf(games, game)?.id ?? null };
    return [{ game, title: titleOf(known, language), state, at: result?.at ?? savedAt, here }];
  }
  const card = (season: Season): SeasonCard => ({
    seasonId: season.id,
    table: tableOf(season, language),
    crews: crewTags(season, language),
    games: season.games
      .flatMap(gameCards)
      .toSorted((a, b) => Number(b.state === 'scored') - Number(a.state === 'scored') || a.at - b.at),
  });
  const loose = games.filter(({ mark }) => !seasons.withMark(mark)).map((game) => looseGame(game, language));
  return {
    seasons: seasons.all.map(card),
    looseGames: loose.toSorted((a, b) => b.savedAt - a.savedAt),
    unreadable: folder.seasons.unreadable,
  };
}
