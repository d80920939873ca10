import type { Equipment, Power } from './power.ts';
import type { Cell, Facing } from './space.ts';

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

export type Action =
  | Fire
  | Buy
  | Readonly<{ type: 'give'; contact: string; amount: number }>
  | Readonly<{ type: 'deliver'; contact: string; item: string }>
  | Readonly<{ type: 'salvage' | 'board' | 'beam'; contact: string }>
  | Readonly<{ type: 'abandon' }>;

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
