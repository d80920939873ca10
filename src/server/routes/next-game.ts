import { randomInt } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Whereabouts } from '../../protocol/links.ts';
import { type NextChoices, nextGameSchema, type NextGameRequest } from '../../protocol/next-game.ts';
import { inLanguage } from '../../rules/model/text.ts';
import type { Pace } from '../../rules/model/world.ts';
import { replanned } from '../../simulator/planning/proposals.ts';
import type { GameRegistry } from '../../table/game-registry.ts';
import { crewsOf } from '../../table/next/berths.ts';
import { checkMayGoOn, goOn } from '../../table/next/going-on.ts';
import { firstOf, onwardFrom } from '../../table/next/succession.ts';
import { Rejection } from '../../table/rejection.ts';
import type { Seasons } from '../../table/seasons/seasons.ts';
import { occasionOf } from '../../table/seats/occasion.ts';
import type { Table } from '../../table/table.ts';
import type { Occasion } from '../../views/occasion.ts';
import { crewTag } from '../../views/shared.ts';
import type { Api } from '../api.ts';
import { type Auth, languageOf, tokenOf } from '../auth.ts';
import type { ScenarioReader } from '../scenarios.ts';
import { MOST_GAME_BYTES } from './host.ts';

type Resources = Readonly<{ seasons: Seasons; reader: ScenarioReader }>;

/** "Next game with these crews". A scenario's text is sent to nobody here, since the one who chooses may be playing. */
export function addNextGameRoutes(api: Api, registry: GameRegistry, auth: Auth, { seasons, reader }: Resources): void {
  const onRequest = auth.requireToken;

  function whereabouts(request: FastifyRequest): Whereabouts {
    const { table, identity } = auth.player(request);
    return { gameId: table.id, next: onwardFrom(registry.games, table, identity, tokenOf(request)) };
  }

  function tableToFollow(request: FastifyRequest): Table {
    const player = auth.player(request);
    checkMayGoOn(player);
    if (auth.links.isExposed(tokenOf(request))) throw new Rejection('linkExposed');
    return player.table;
  }

  async function scenarioFor(table: Table, { evening, scenario }: NextGameRequest): Promise<string> {
    if (evening === undefined) return scenario ?? firstOf(table).scenario ?? '';
    const card = (await reader.shippedCards()).find(({ name }) => name === evening);
    if (!card) throw new Rejection('notFound');
    return card.scenario;
  }

  /** A game that takes a lobby's place takes its name, its day and its plan. */
  async function keptFrom(
    table: Table,
    scenario: string,
    field: Readonly<{ crews: number; pace: Pace }>,
    leavers: number,
  ): Promise<Omit<Occasion, 'picture'>> {
    const { name, startsAt, plan } = occasionOf(table.journal);
    if (!plan) return { name, startsAt, plan };
    const card = (await reader.shippedCards()).find((shipped) => shipped.scenario === scenario);
    const rooms = plan.sizes.length - leavers;
    return { name, startsAt, plan: replanned(plan, card ?? { minutesByCrews: {} }, { ...field, rooms }) };
  }

  api.get('/api/next', { onRequest }, whereabouts);

  api.get('/api/next/choices', { onRequest }, async (request): Promise<NextChoices> => {
    const table = tableToFollow(request);
    const language = languageOf(request);
    return {
      evenings: inLanguage(await reader.eveningsAfter(firstOf(table).scenario ?? ''), language),
      crews: crewsOf(table.journal).map(({ ship, people, hosts }) => ({ ...crewTag(ship, language), people, hosts })),
      pace: table.world.table.pace,
      season: seasons.of(table)?.name ?? null,
      next: whereabouts(request).next,
    };
  });

  api.post(
    '/api/next',
    { onRequest, bodyLimit: MOST_GAME_BYTES, schema: { body: nextGameSchema } },
    async (request) => {
      const table = tableToFollow(request);
      const { seed, leaving = [], pace = table.world.table.pace, season } = request.body;
      const scenario = await scenarioFor(table, request.body);
      const crews =
        request.body.crews ?? (await reader.nearestCrews(scenario, crewsOf(table.journal).length - leaving.length));
      const kept = table.world.status === 'lobby' && (await keptFrom(table, scenario, { crews, pace }, leaving.length));
      const { setup, occasion } = await reader.openingOf({ scenario, crews, seed, pace, ...kept });
      const sequel = { setup, scenario, seed: seed ?? randomInt(2 ** 32), occasion, leaving };
      // The game may have been taken up again, or the link replaced, while the scenario was read.
      goOn(registry, seasons, tableToFollow(request), sequel, season);
      return whereabouts(request);
    },
  );
}
