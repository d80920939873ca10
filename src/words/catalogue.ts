import { bridge } from './catalogue/bridge.ts';
import { chart } from './catalogue/chart.ts';
import { faults } from './catalogue/faults.ts';
import { lobby } from './catalogue/lobby.ts';
import { master } from './catalogue/master.ts';
import { terms } from './catalogue/terms.ts';
import { ui } from './catalogue/ui.ts';

export const CATALOGUE = { terms, faults, ui, lobby, chart, bridge, master } as const;
