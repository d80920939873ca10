import { blockade } from './plots/blockade.ts';
import { escape } from './plots/escape.ts';
import { exodus } from './plots/exodus.ts';
import { heist } from './plots/heist.ts';
import { hunt } from './plots/hunt.ts';
import { race } from './plots/race.ts';
import { rescue } from './plots/rescue.ts';
import { traitor } from './plots/traitor.ts';
import { treasure } from './plots/treasure.ts';

export const plots = { blockade, escape, exodus, heist, hunt, race, rescue, traitor, treasure } as const;
