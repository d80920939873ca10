import type { Addresses, GameList, NewGame, ScenarioCard } from '../protocol/api.ts';
import { MOST_SCENARIO_BYTES } from '../protocol/limits.ts';
import { newGameSchema } from '../protocol/requests.ts';
import { crewName } from '../rules/missions.ts';
import { inLanguage, type Language } from '../rules/text.ts';
import { readScenario } from '../scenario/read.ts';
import type { Hall } from '../table/hall.ts';
import type { Table } from '../table/table.ts';
import type { Api } from './api.ts';
import { type Doorman, languageOf } from './doorman.ts';
import { FaultyScenario } from './failures.ts';

export type Shipped = Readonly<{ name: string; text: string }>;
export type Premises = Readonly<{ scenarios: readonly Shipped[]; addresses: () => Addresses['addresses'] }>;

/** JSON's escapes can double a scenario's size. */
const MOST_BODY_BYTES = 2 * MOST_SCENARIO_BYTES + 1024;

function scenarioCards({ name, text }: Shipped, language: Language): ScenarioCard[] {
  const read = readScenario(text);
  if ('faults' in read) return [];
  const crews = read.setup.ships.filter(({ control = 'crew' }) => control === 'crew').length;
  return [{ name, ...inLanguage({ title: read.setup.title, summary: read.summary }, language), crews, scenario: text }];
}

function gameCard({ id, journal, world, entriesLost }: Table, language: Language): GameList['games'][number] {
  return {
    gameId: id,
    masterToken: journal.roster.masterToken,
    title: inLanguage(world.title, language),
    status: world.status,
    round: world.round,
    crews: inLanguage(world.ships.filter((ship) => ship.control === 'crew').map(crewName), language),
    savedAt: journal.head.savedAt,
    entriesLost,
  };
}

export function addHostRoutes(api: Api, hall: Hall, doorman: Doorman, premises: Premises): void {
  const hostOnly = { onRequest: doorman.screenHost };

  api.get('/api/scenarios', hostOnly, (request): ScenarioCard[] =>
    premises.scenarios.flatMap((shipped) => scenarioCards(shipped, languageOf(request))),
  );

  api.get('/api/games', hostOnly, (request): GameList => {
    const games = hall.tables.map((table) => gameCard(table, languageOf(request)));
    return { games: games.toSorted((a, b) => b.savedAt - a.savedAt), unreadable: hall.unreadable };
  });

  api.post(
    '/api/games',
    { ...hostOnly, bodyLimit: MOST_BODY_BYTES, schema: { body: newGameSchema } },
    (request): NewGame => {
      const { scenario, seed } = request.body;
      const read = readScenario(scenario);
      if ('faults' in read) throw new FaultyScenario(read.faults);
      const { id, journal } = hall.newGame(read.setup, scenario, seed);
      const joinCodes = Object.fromEntries(journal.roster.rooms.map(({ ship, code }) => [ship, code]));
      return { gameId: id, masterToken: journal.roster.masterToken, joinCodes };
    },
  );

  api.get('/api/addresses', { onRequest: doorman.screen }, (request): Addresses => {
    if (!doorman.isHost(request)) doorman.master(request);
    return { addresses: premises.addresses() };
  });
}
