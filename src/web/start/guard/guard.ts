// The script that `scripts/guard.js` writes into the page itself, so that it is there when nothing else arrives.
// The page comes saying that the browser is too old. In a browser that cannot run this, those words stay.

// oxlint-disable-next-line import/no-unassigned-import -- it must run before the page's own code
import '../stand-ins.ts';
import { SIGNS_OF_THE_FLOOR } from '../floor.ts';
import { startRescue } from './rescue.ts';

if (SIGNS_OF_THE_FLOOR.every((sign) => CSS.supports(sign))) window.rescue = startRescue();
