import type { Equipment, Power } from '../model/power.ts';
import type { Cell, Facing } from '../model/space.ts';

export const DRIVES = ['warp', 'impulse'] as const;
export type Drive = (typeof DRIVES)[number];

export const WEAPONS = ['torpedo', 'phaser'] as const;
export type Weapon = (typeof WEAPONS)[number];

export const MANOEUVRES = ['orbit', 'land', 'dock'] as const;
export type Manoeuvre = Readonly<{ type: (typeof MANOEUVRES)[number]; contact: string }>;
export type Move = Readonly<{ type: 'course'; to: Cell }> | Manoeuvre;

export type Upgrades = Readonly<Partial<Record<Equipment, number>>>;
export type Fire = Readonly<{ type: 'fire'; contact: string; weapon: Weapon; count: number }>;
export type Buy = Readonly<{ type: 'buy'; repair?: number; upgrade?: Upgrades }>;

/** How an away party gets there. */
export type PartyMode = 'board' | 'beam';

/**
 * The ordinary actions, by what an order says with them. The wire's schema, the order line and the officers' buttons
 * follow from these lists, and the compiler asks for the rest: the rule, the resolution and the phrases.
 */
export const CONTACT_ACTIONS = ['salvage', 'board', 'beam'] as const;
export const AMOUNT_ACTIONS = ['give'] as const;
export const ITEM_ACTIONS = ['deliver'] as const;
export const BARE_ACTIONS = ['abandon'] as const;

export type AmountAction = Readonly<{ type: (typeof AMOUNT_ACTIONS)[number]; contact: string; amount: number }>;

export type Action =
  | Fire
  | Buy
  | Readonly<{ type: (typeof CONTACT_ACTIONS)[number]; contact: string }>
  | AmountAction
  | Readonly<{ type: (typeof ITEM_ACTIONS)[number]; contact: string; item: string }>
  | Readonly<{ type: (typeof BARE_ACTIONS)[number] }>;

export type ActionOf<Type extends Action['type']> = Action & Readonly<{ type: Type }>;
/** The types of action that are done to a contact, and those that concern the ship alone. */
export type AimedType = Extract<Action, { contact: string }>['type'];
export type UnaimedType = Exclude<Action['type'], AimedType>;

export type Order = Readonly<{
  power: Power;
  drive?: Drive;
  cloak?: boolean;
  facing?: Facing;
  move?: Move;
  action?: Action;
}>;

/** C2: the parts of an order, which a crew drafts one at a time. */
export const PARTS = ['move', 'drive', 'facing', 'shields', 'speed', 'turrets', 'radar', 'cloak', 'action'] as const;
export type Part = (typeof PARTS)[number];
