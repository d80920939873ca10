import { BLANK_DRAFT } from '../rules/orders/draft.ts';
import type { Language } from '../rules/model/text.ts';
import type { Ship, World } from '../rules/model/world.ts';
import { crewView, type RoomState } from './crew.ts';
import type { CrewView } from './types.ts';

const EMPTY_ROOM: RoomState = {
  clock: { msLeft: 0, clockRunning: false, timed: false },
  draft: BLANK_DRAFT,
  seats: [],
  masterless: false,
};

/** A ship's view for a pilot or a printed page, which has no clock, draft or seats. */
export function unattendedView(world: World, ship: Ship, language: Language): CrewView {
  return crewView(world, ship, EMPTY_ROOM, language);
}
