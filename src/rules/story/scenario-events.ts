import type { StandingOrder } from '../model/control.ts';
import type { Mission } from '../missions/goals.ts';
import type { Feat } from '../model/happenings.ts';
import type { Cell } from '../model/space.ts';
import type { Text } from '../model/text.ts';
import type { BodySetup, ShipSetup } from '../model/thing-setup.ts';

export type Trigger = Readonly<
  | { type: 'round'; round: number }
  | { type: 'roundsLeft' | 'lull'; rounds: number }
  /** The Master fires it, in round `from` or later. */
  | { type: 'twist'; name: Text; about: Text | null; from: number }
  | { type: 'approach'; target: string; within: number }
  | { type: Feat | 'destroyed'; target: string }
  | { type: 'goal'; objective: string }
>;

/** A ship's id, every crew, or (null) the ship that set the event off, and every crew if none did. */
export type Whom = Readonly<{ ship: string }> | 'all' | null;

export type Effect = Readonly<
  | { type: 'message'; text: Text; to: Whom }
  | { type: 'reveal'; target: string; to: Whom }
  /** With `leaving`, it takes no ship below that hull. */
  | { type: 'damage'; amount: number; leaving?: number; to: Whom }
  | { type: 'energy'; amount: number; to: Whom }
  /** Takes turns off every unloading and announced hold, so that a fight over the finish comes to an end. */
  | { type: 'hasten'; turns: number; to: Whom }
  | { type: 'item'; item: Text; to: Whom }
  | { type: 'mission'; mission: Partial<Mission>; to: Whom }
  | { type: 'create'; thing: Readonly<{ id: string }> & (BodySetup | (ShipSetup & Readonly<{ kind: 'ship' }>)) }
  /** With no target, it moves the ship that set the event off. */
  | { type: 'move'; target: string | null; at: Cell }
  | { type: 'remove'; target: string }
  | { type: 'orders'; target: string; orders: StandingOrder }
  | { type: 'clock'; seconds: number | null }
  /** `say` is a line that the Master can send with one tap. */
  | { type: 'prompt'; text: Text; say?: Text }
  /** A moment for the debrief. The epilogue knows it by its `id`. */
  | { type: 'beat'; text: Text; id?: string }
>;

/** One of a scenario's events. */
export type ScenarioEvent = Readonly<{
  when: Trigger;
  /** The only ship that can set it off; otherwise any crew can. */
  by: string | null;
  /** Once in the game, once for each ship, or every time. */
  times: 'once' | 'each' | 'always';
  effects: readonly Effect[];
}>;

/** One of those events in a game. `firedBy` holds ships' ids, and null for the passing of a round. */
export type ScenarioEventState = ScenarioEvent & Readonly<{ firedBy: readonly (string | null)[] }>;
