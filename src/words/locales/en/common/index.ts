import { again } from './again.ts';
import { chart } from './chart.ts';
import { learning } from './learning.ts';
import { lobby } from './lobby.ts';
import { lost } from './lost.ts';
import { names } from './names.ts';
import { playing } from './playing.ts';
import { solo } from './solo.ts';
import { terms } from './terms.ts';
import { ui } from './ui.ts';
import { wayIn } from './way-in.ts';

export const phrases = { again, chart, learning, lobby, lost, names, playing, solo, terms, ui, master: wayIn } as const;
