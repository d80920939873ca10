import type { Goods } from '../../rules/model/bargains.ts';
import type { CrewView, WhoView } from '../../views/types.ts';
import { type Mind, whim } from '../mind.ts';
import { cheats } from '../rivals/cheats.ts';
import { costOfGoods } from './worth.ts';

/** How often a crew is ready to cheat a rival that has done it no wrong. */
const ROGUERY = 0.25;
/** For how many rounds that mood lasts, so that asking again gets the same answer. */
const MOOD = 6;
/** What it takes a cheated rival's ill will to cost, in energy. It does not cheat for less. */
export const ILL_WILL = 30;

export function owesUs({ deals }: CrewView, { id }: WhoView): boolean {
  return deals.some(({ peer, theirs }) => peer.id === id && theirs.state === 'owed');
}

export function isLeader({ leaders }: CrewView, { name }: WhoView): boolean {
  return name !== null && leaders.some(({ crew }) => crew.name === name);
}

/** Advice to people is always honest: only a ship that the computer flies for itself cheats. */
export function wouldCheat(mind: Mind, peer: WhoView, round: number): boolean {
  if (!mind.view.autopilot) return false;
  if (isLeader(mind.view, peer) || cheats(mind).has(peer.id)) return true;
  return whim(mind, 4_000_000 + 1000 * Number(peer.id) + Math.floor(round / MOOD)) < ROGUERY;
}

/** `contact` is our number for the ship, and `due` the last round. */
export type Debt = Goods & Readonly<{ item: string | null; contact: string; due: number }>;

/** What we owe and mean to hand over, the most pressing first. */
export function promises(mind: Mind): Debt[] {
  return mind.view.deals.flatMap(({ ours, peer, round, due }) => {
    if (ours.state !== 'owed') return [];
    const reneges =
      wouldCheat(mind, peer, round) && (cheats(mind).has(peer.id) || costOfGoods(mind, peer, ours.left) > ILL_WILL);
    return reneges ? [] : [{ ...ours.left, contact: peer.id, due }];
  });
}
