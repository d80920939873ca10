import type { Pace } from '../rules/model/world.ts';
import type { EveningPlan, Players } from '../views/occasion.ts';

/** With so many crews, a room at the classic pace is off turn for most of the evening. */
export const BRISK_FROM_CREWS = 4;

/** `people` counts the organiser too, and `rooms` are those that crews can have. */
export type Gathering = Readonly<{ people: number; rooms: number; minutes: number; players: Players }>;

/** GET /api/proposals (host), best first. `crews`, `computerCrews`, `pace` and `plan` are for POST /api/games. */
export type EveningProposal = Readonly<{
  /** The `name` of a shipped scenario. */
  scenario: string;
  /** False when people are too few to spare one: they fly one ship, by POST /api/solo. */
  hasMaster: boolean;
  /** With the computer's. */
  crews: number;
  computerCrews: number;
  pace: Pace;
  plan: EveningPlan;
  /** Of the gathering's minutes, those that the timetable leaves. Below 0 if it runs over. */
  spareMinutes: number;
  /** Of the game's estimated minutes, those that the timetable has no room for. */
  cutMinutes: number;
  /** It is meant for more practised players. */
  isHarder: boolean;
}>;
