import type { CONDITION_KEYS, CREWS_KEYS } from './grammar/conditions.ts';
import type { PASSAGE_KEYS } from './grammar/epilogue.ts';
import type { EVENT_KEYS } from './grammar/events.ts';
import type { OWN_CLASS_KEYS, OWN_RACE_KEYS } from './grammar/figures.ts';
import type { ROLE_KEYS } from './grammar/roles.ts';
import type { TOP_KEYS } from './grammar/scenario.ts';
import type { LISTED_KEYS } from './grammar/ships.ts';
import type { PLACED } from './grammar/things.ts';
import { type Spot, under } from './spots.ts';

// Whatever must look at a file before it is read goes through these, so that a key the grammar lacks is a type error.

type Into<Key> = (holder: Spot, key: Key) => Spot;

export type PlacedKey = keyof typeof PLACED | 'kind';
export type ShipKey = keyof typeof LISTED_KEYS;

export const inFile: Into<keyof typeof TOP_KEYS> = under;
export const inPlaced: Into<PlacedKey> = under;
export const inShip: Into<ShipKey> = under;
export const inClass: Into<keyof typeof OWN_CLASS_KEYS> = under;
export const inRace: Into<keyof typeof OWN_RACE_KEYS> = under;
export const inEvent: Into<keyof typeof EVENT_KEYS> = under;
export const inPassage: Into<keyof typeof PASSAGE_KEYS> = under;
export const inRole: Into<keyof typeof ROLE_KEYS> = under;
export const inCrews: Into<keyof typeof CREWS_KEYS> = under;
export const inCondition: Into<keyof typeof CONDITION_KEYS> = under;
