import { phrases as bridge } from './bridge/index.ts';
import { phrases as common } from './common/index.ts';
import { phrases as debrief } from './debrief/index.ts';
import { phrases as desk } from './desk/index.ts';
import { phrases as editor } from './editor/index.ts';
import { phrases as evening } from './evening/index.ts';
import { phrases as game } from './game/index.ts';
import { phrases as host } from './host/index.ts';
import { phrases as master } from './master/index.ts';
import { phrases as print } from './print/index.ts';
import { phrases as school } from './school/index.ts';
import { phrases as season } from './season/index.ts';
import { phrases as server } from './server/index.ts';

export const phrases = {
  common,
  game,
  bridge,
  master,
  host,
  evening,
  desk,
  debrief,
  editor,
  season,
  print,
  school,
  server,
} as const;
