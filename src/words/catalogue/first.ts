import { lobby } from './lobby.ts';
import { lost } from './lost.ts';
import { terms } from './terms.ts';
import { ui } from './ui.ts';

/** What a browser starts with, in place of the whole catalogue (see vite.config.ts). It is enough to join a room. */
export const CATALOGUE = { terms, ui, lobby, lost } as const;
