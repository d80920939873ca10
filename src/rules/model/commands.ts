import type { BargainCommand } from './bargains.ts';
import type { Prices, Topic } from './contacts.ts';
import type { StandingOrder, Strength } from './control.ts';
import type { Role } from './crew.ts';
import type { Christening } from './livery.ts';
import type { EncounterOutcome, PartyOutcome, Verdict } from './news.ts';
import type { Order, Part } from '../orders/order.ts';
import type { Limits, Power } from './power.ts';
import type { Slide } from './slides.ts';
import type { Cell, Facing } from './space.ts';
import type { PauseReason } from './status.ts';
import type { Text } from './text.ts';
import type { BodySetup, Quirk, ShipSetup } from './thing-setup.ts';
import type { TableSettings } from './world.ts';

/** Given for one ship, in that ship's own contact and channel numbers. */
export type ShipCommand = Readonly<
  | { type: 'order'; turn: string; order: Order }
  | { type: 'seal'; order: Order; always?: boolean }
  | { type: 'unseal' }
  | { type: 'moreTime'; turn?: string }
  | { type: 'scan'; contact: string; topic: Topic }
  | { type: 'ask'; contact: string; text: string }
  | { type: 'hail'; contact: string }
  | { type: 'say'; channel: string; text: Text }
  | { type: 'autopilot'; on: boolean; strength?: Strength }
  | { type: 'hangUp'; channel: string }
  | { type: 'distress'; text?: string }
  | { type: 'admit'; contact: string; agree: boolean }
  | { type: 'pin'; at: Cell; text: string }
  | { type: 'unpin'; note: string }
  | ({ type: 'christen' } & Christening)
  | BargainCommand
>;

export type Changes = Readonly<
  Partial<
    Prices & {
      name: Text | null;
      at: Cell;
      nature: Text | null;
      life: Text | null;
      cargo: readonly Text[];
      facing: Facing;
      hull: number;
      energy: number;
      skill: number;
      limits: Partial<Limits>;
      power: Partial<Power>;
      cloaked: boolean;
      orders: StandingOrder;
      strength: Strength;
      withdrawn: false;
      briefing: Text;
      charted: boolean;
      richness: number;
      landingDamage: number;
      /** Null for no limit. */
      reserves: number | null;
      berths: number | null;
      quirk: Quirk | null;
    }
  >
>;

export type NewThing = BodySetup | (Omit<ShipSetup, 'control' | 'mission'> & Readonly<{ kind: 'ship' }>);

export type MasterCommand = Readonly<
  | { type: 'start' | 'practise' | 'resume' | 'reveal' | 'lastRound' | 'end' | 'playOn' }
  | { type: 'pause' }
  | { type: 'brief'; slide: Slide | null }
  | { type: 'callTurn' | 'skip' | 'repeat' | 'collect'; turn?: string }
  | { type: 'order'; turn: string; order: Order }
  | { type: 'addTime'; seconds: number; turn?: string }
  | { type: 'reorder'; ships: readonly string[] }
  | { type: 'settings'; settings: Partial<TableSettings> }
  | { type: 'answer'; request: string; text?: string; verdict?: Verdict }
  | { type: 'permit'; request: string; officers?: readonly Role[] }
  | { type: 'deny'; request: string }
  | { type: 'rule'; request: string; outcome: PartyOutcome | EncounterOutcome; amount?: number; text?: string }
  | { type: 'leaveToDice'; request: string }
  | { type: 'openChannel'; ship: string; from?: string }
  | { type: 'say'; channel: string; text: string }
  | { type: 'closeChannel'; channel: string }
  | { type: 'message'; ship?: string; text: string }
  | { type: 'twist'; event: number }
  | { type: 'create'; thing: NewThing }
  | { type: 'edit'; thing: string; changes: Changes }
  | { type: 'remove'; thing: string }
  | ({ type: 'nameShip'; ship: string; locked?: boolean } & Christening)
  | { type: 'paper' | 'helm'; ship: string; on: boolean }
  | { type: 'clock'; ship: string; seconds: number | null }
  | { type: 'carried'; ship: string; upTo: number }
  | { type: 'tick'; ship: string; objective: number; done?: boolean }
>;

/** What the passing of time brings about. `unused` names the parts that the crew had drafted. */
export type ClockCommand = Readonly<
  | { type: 'timeout'; unused?: readonly Part[] }
  | { type: 'releaseClock' }
  | { type: 'playSeal' }
  | { type: 'halt'; reason: PauseReason }
>;

/**
 * A command with whoever gives it. The computer speaks as the Master, or for a ship; `secondsIn` is how
 * long that ship's clock has run in this turn.
 */
export type Command = Readonly<
  | { by: 'ship'; ship: string; secondsIn?: number; command: ShipCommand }
  | { by: 'master'; command: MasterCommand }
  | { by: 'clock'; command: ClockCommand }
>;
