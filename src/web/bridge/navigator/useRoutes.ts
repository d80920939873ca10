import { useMemo } from 'react';
import { bestRoute, type Pace, PACES, type Route } from '../../../instruments/route.ts';
import type { Cell } from '../../../rules/model/space.ts';
import type { ContactView } from '../../../views/types.ts';
import { useAboard } from '../context.ts';

export type PacedRoute = Route & Readonly<{ pace: Pace }>;

/** The fastest way to a cell, and the cheapest if that saves anything. */
export function useRoutes(to: Cell | null, contact: ContactView | undefined): readonly PacedRoute[] {
  const { view, order } = useAboard();
  const moors = contact?.kind === 'planet' || contact?.kind === 'station';
  return useMemo(() => {
    if (!to) return [];
    // The last leg starts with the planet or station on the radar, so that it can be the manoeuvre itself.
    const approach = moors ? Math.max(1, order.power.radar) : undefined;
    const routes = PACES.flatMap((pace) => {
      const route = bestRoute(view, order, { to, pace, approach });
      return route ? [{ ...route, pace }] : [];
    });
    return routes.filter((route, i) => route.energy !== routes[i - 1]?.energy);
  }, [view, order, to, moors]);
}
