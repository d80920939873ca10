import type { GameRegistry } from '../../table/game-registry.ts';
import { Rejection } from '../../table/rejection.ts';
import type { Api } from '../api.ts';
import type { Auth } from '../auth.ts';
import { ScenarioReader, type Shipped } from '../scenarios.ts';

const FIRST_FLIGHT = 'first-flight';

export function addFlightRoute(api: Api, registry: GameRegistry, auth: Auth, scenarios: readonly Shipped[]): void {
  const reader = new ScenarioReader(scenarios);
  const scenario = scenarios.find(({ name }) => name === FIRST_FLIGHT)?.text;
  /** Read once, however many phones ask together. */
  let reading: ReturnType<ScenarioReader['openingOf']> | null = null;

  api.post('/api/flight', { onRequest: auth.requireToken }, async (request): Promise<Readonly<{ token: string }>> => {
    if (scenario === undefined) throw new Rejection('notFound');
    const { setup } = await (reading ??= reader.openingOf({ scenario }).catch((error: unknown) => {
      reading = null;
      throw error;
    }));
    const { table, identity } = auth.player(request);
    if (identity.kind !== 'seat') throw new Rejection('forbidden');
    return { token: registry.flights.board(table, identity, setup) };
  });
}
