import type { FastifyRequest } from 'fastify';
import type { Addresses, GameList, Invitations, NewGame, ScenarioCard, SoloGame } from '../protocol/api.ts';
import { MOST_SCENARIO_BYTES } from '../protocol/limits.ts';
import type { NewHostLink, NewLink } from '../protocol/links.ts';
import { gameParamsSchema, newGameSchema, soloSchema } from '../protocol/requests.ts';
import { inLanguage, type Language } from '../rules/text.ts';
import type { Hall } from '../table/hall.ts';
import { invitationsOf } from '../table/invitations.ts';
import { hostsToken, withoutMaster } from '../table/masterless.ts';
import { Rejection } from '../table/rejection.ts';
import type { Table } from '../table/table.ts';
import { crewTag } from '../views/shared.ts';
import type { Api } from './api.ts';
import { type Doorman, languageOf } from './doorman.ts';
import { ScenarioReader, type Shipped } from './scenarios.ts';

export type Premises = Readonly<{ scenarios: readonly Shipped[]; addresses: () => Addresses['addresses'] }>;

/** JSON's escapes can double a scenario's size. */
const MOST_BODY_BYTES = 2 * MOST_SCENARIO_BYTES + 1024;

/** It grants nothing: a page asks, so as to know whether it may keep the host's token. */
function isOnLaptop({ socket }: FastifyRequest): boolean {
  return socket.remoteAddress === socket.localAddress;
}

function gameCard({ folder }: Hall, table: Table, language: Language): GameList['games'][number] {
  const { id, journal, world, entriesLost } = table;
  return {
    gameId: id,
    page: journal.roster.masterToken === null ? 'bridge' : 'master',
    token: hostsToken(table.journal),
    title: inLanguage(world.title, language),
    status: world.status,
    round: world.round,
    crews: world.ships.filter((ship) => ship.control !== 'master').map((ship) => crewTag(ship, language)),
    savedAt: journal.head.savedAt,
    entriesLost,
    notices: folder.noticesOf(id),
  };
}

export function addHostRoutes(api: Api, hall: Hall, doorman: Doorman, premises: Premises): void {
  const { hostOnly, links } = doorman;
  const reader = new ScenarioReader(premises.scenarios);

  api.get('/api/scenarios', hostOnly, async (request): Promise<readonly ScenarioCard[]> =>
    inLanguage(await reader.shippedCards(), languageOf(request)),
  );

  api.get('/api/games', hostOnly, (request): GameList => {
    const games = hall.tables.map((table) => gameCard(hall, table, languageOf(request)));
    return {
      games: games.toSorted((a, b) => b.savedAt - a.savedAt),
      unreadable: hall.unreadable,
      onLaptop: isOnLaptop(request),
    };
  });

  const withScenario = { ...hostOnly, bodyLimit: MOST_BODY_BYTES };

  api.post('/api/games', { ...withScenario, schema: { body: newGameSchema } }, async (request): Promise<NewGame> => {
    const { scenario, seed } = request.body;
    const table = hall.newGame(await reader.setupOf(scenario), scenario, seed);
    const joinCodes = Object.fromEntries(table.journal.roster.rooms.map(({ ship, code }) => [ship, code]));
    return { gameId: table.id, masterToken: hostsToken(table.journal), joinCodes };
  });

  api.post('/api/solo', { ...withScenario, schema: { body: soloSchema } }, async (request): Promise<SoloGame> => {
    const { scenario, seed, strength } = request.body;
    const table = hall.newGame(withoutMaster(await reader.setupOf(scenario), strength), scenario, seed, true);
    table.submit({ kind: 'master' }, { id: 'start', type: 'start' });
    return { gameId: table.id, token: hostsToken(table.journal), onLaptop: isOnLaptop(request) };
  });

  api.get('/api/invitations', { onRequest: doorman.screen }, (request): Invitations => {
    const { table, holder } = doorman.player(request);
    if (holder.kind !== 'seat' || table.journal.roster.masterToken !== null) throw new Rejection('forbidden');
    return { addresses: premises.addresses(), ...invitationsOf(table, holder, languageOf(request)) };
  });

  api.post('/api/host/link', hostOnly, (): NewHostLink => links.replaceHostToken());

  api.post('/api/games/:gameId/link', { ...hostOnly, schema: { params: gameParamsSchema } }, (request): NewLink => {
    const table = hall.tables.find(({ id }) => id === request.params.gameId);
    if (!table) throw new Rejection('notFound');
    return { token: links.replaceGameToken(table) };
  });

  api.get('/api/addresses', { onRequest: doorman.screen }, (request): Addresses => {
    if (!doorman.isHost(request)) doorman.master(request);
    return { addresses: premises.addresses() };
  });
}
