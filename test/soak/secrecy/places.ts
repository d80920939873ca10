import type { Thing } from '../../../src/rules/model/world.ts';

/*
 * The crew under test is `us`. Everything else is of one of three sorts:
 * - open: the same in both worlds, missions and ids aside, so the crew may do anything to it;
 * - sealed: in plain sight, with different figures, so the crew does nothing that would rightly reveal them;
 * - hidden: far away, cloaked or inside a station, and different in every way, down to whether it exists.
 * The crews' number, names and turn order are public, and so are who flies them and the clock of the one on turn.
 */
export const OPEN_SHIPS = ['us', 'friend', 'patrol'];
export const SEALED = ['stranger', 'visitor', 'moon', 'bazaar', 'scrap', 'riddle'];
export const FAR_CREWS = ['far1', 'far2'];

export const NEAR = { x: 0, y: 0, side: 5 };
export const FAR = { x: 190, y: 0, side: 5 };
export const isFar = ({ at }: Thing) => at.x >= 100;
/** Outside `NEAR`, since touching it would tell its name. */
export const RIDDLE_AT = 'G3';
export const ODDITY_AT = 'C3';

/** One world's id for what the script calls `key`. */
export type IdOf = (key: string) => string;
