import { setTimeout as sleep } from 'node:timers/promises';
import type { Addresses, GameList, Invitations, NewGame, ScenarioCard, SoloGame } from '../../protocol/api.ts';
import { MOST_SCENARIO_BYTES } from '../../protocol/limits.ts';
import type { NewHostLink, NewLink } from '../../protocol/links.ts';
import { namingSchema } from '../../protocol/occasion.ts';
import type { EveningProposal } from '../../protocol/planning.ts';
import { gameParamsSchema, gatheringSchema, newGameSchema, soloSchema } from '../../protocol/requests.ts';
import { inLanguage, type Language } from '../../rules/model/text.ts';
import { proposalsFor } from '../../simulator/planning/proposals.ts';
import { inSlices } from '../../store/slices.ts';
import type { GameRegistry } from '../../table/game-registry.ts';
import { nextOf } from '../../table/next/succession.ts';
import { invitationsOf } from '../../table/seats/invitations.ts';
import { hostsToken, withoutMaster } from '../../table/seats/masterless.ts';
import { occasionOf } from '../../table/seats/occasion.ts';
import { Rejection } from '../../table/rejection.ts';
import type { Summary } from '../../table/summary.ts';
import type { Occasion } from '../../views/occasion.ts';
import { crewTag } from '../../views/shared.ts';
import type { Api } from '../api.ts';
import { type Auth, languageOf } from '../auth.ts';
import type { ScenarioReader } from '../scenarios.ts';
import { addressReached, isFromLaptop } from '../venue/callers.ts';

export type HostResources = Readonly<{ reader: ScenarioReader; addresses: () => Addresses['addresses'] }>;

/** JSON's escapes can double a scenario's size. */
export const MOST_GAME_BYTES = 2 * MOST_SCENARIO_BYTES + 1024;

/** Long enough for waiting requests to be read, which a mere `setImmediate` does not promise. */
const BREATH_MS = 5;

function gameCards({ folder, games }: GameRegistry, language: Language): GameList['games'] {
  const card = ({
    id,
    occasion,
    status,
    round,
    savedAt,
    entriesLost,
    ...game
  }: Summary): GameList['games'][number] => ({
    gameId: id,
    page: game.masterless ? 'bridge' : 'master',
    token: game.hostsToken,
    title: inLanguage(game.title, language),
    occasion,
    status,
    round,
    crews: game.crews.map((crew) => crewTag(crew, language)),
    savedAt,
    nextGameId: nextOf(games, game.mark)?.id ?? null,
    entriesLost,
    notices: folder.noticesOf(id),
  });
  return games.map(card).toSorted((a, b) => b.savedAt - a.savedAt);
}

export function addHostRoutes(api: Api, registry: GameRegistry, auth: Auth, resources: HostResources): void {
  const { hostOnly, links } = auth;
  const { reader } = resources;

  api.get('/api/scenarios', hostOnly, async (request): Promise<readonly ScenarioCard[]> =>
    inLanguage(await reader.shippedCards(), languageOf(request)),
  );

  api.get(
    '/api/proposals',
    { ...hostOnly, schema: { querystring: gatheringSchema } },
    async (request): Promise<EveningProposal[]> => inSlices(proposalsFor(request.query, await reader.shippedCards())),
  );

  api.get('/api/games', hostOnly, async (request): Promise<GameList> => {
    await registry.refresh();
    await links.replaceAllRevived();
    // The link may have been replaced meanwhile.
    await hostOnly.preHandler(request);
    return {
      games: gameCards(registry, languageOf(request)),
      unreadable: registry.unreadable,
      onLaptop: isFromLaptop(request.socket),
    };
  });

  const withScenario = { ...hostOnly, bodyLimit: MOST_GAME_BYTES };

  api.post('/api/games', { ...withScenario, schema: { body: newGameSchema } }, async (request): Promise<NewGame> => {
    const { scenario, seed } = request.body;
    const { setup, occasion } = await reader.openingOf(request.body);
    const table = registry.newGame(setup, scenario, seed, { occasion });
    const joinCodes = Object.fromEntries(table.journal.roster.rooms.map(({ ship, code }) => [ship, code]));
    return { gameId: table.id, masterToken: hostsToken(table.journal), joinCodes };
  });

  api.post('/api/solo', { ...withScenario, schema: { body: soloSchema } }, async (request): Promise<SoloGame> => {
    const { scenario, seed, strength } = request.body;
    const { setup, occasion } = await reader.openingOf(request.body);
    const { id } = registry.newGame(withoutMaster(setup, strength), scenario, seed, { masterless: true, occasion });
    // On a large map each of the two takes a while, so other games have their turn in between.
    await sleep(BREATH_MS);
    const table = await registry.table(id);
    table.submit({ kind: 'master' }, { id: 'start', type: 'start' });
    return { gameId: table.id, token: hostsToken(table.journal), onLaptop: isFromLaptop(request.socket) };
  });

  api.get('/api/invitations', { onRequest: auth.requireToken }, (request): Invitations => {
    const { table, identity } = auth.player(request);
    if (identity.kind !== 'seat') throw new Rejection('forbidden');
    // The address that this phone came by is known to work, and a Master's other networks are no crew's business.
    const all = resources.addresses();
    const proven = all.filter(({ url }) => new URL(url).hostname === addressReached(request.socket));
    const addresses = table.journal.roster.masterToken !== null && proven.length > 0 ? proven : all;
    return { addresses, ...invitationsOf(table, identity, languageOf(request)) };
  });

  api.post('/api/host/link', hostOnly, (): Promise<NewHostLink> => links.replaceHostToken());

  api.post(
    '/api/games/:gameId/link',
    { ...hostOnly, schema: { params: gameParamsSchema } },
    async (request): Promise<NewLink> => {
      return { token: await links.replaceGameToken(await auth.hostsTable(request, request.params.gameId)) };
    },
  );

  api.put(
    '/api/games/:gameId',
    { ...hostOnly, schema: { params: gameParamsSchema, body: namingSchema } },
    async (request) => {
      const table = await auth.hostsTable(request, request.params.gameId);
      table.rename({ ...occasionOf(table.journal), ...request.body });
      return {};
    },
  );

  api.get('/api/occasion', { onRequest: auth.requireToken }, (request): Occasion =>
    occasionOf(auth.master(request).journal),
  );

  api.get('/api/addresses', { onRequest: auth.requireToken }, (request): Addresses => {
    if (!auth.isHost(request)) auth.master(request);
    return { addresses: resources.addresses() };
  });
}
