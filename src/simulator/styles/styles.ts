import type { Style } from '../../pilots/mind.ts';
import { brawler } from './brawler.ts';
import { hider } from './hider.ts';
import type { StyleName } from './names.ts';
import { racer } from './racer.ts';

/** One-track ways to play, none of which should beat a crew that deals with its rivals. */
export const STYLES: Readonly<Record<StyleName, Style>> = { racer, brawler, hider };
