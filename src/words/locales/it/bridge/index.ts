import type { Translation } from '../../../phrases.ts';
import type { phrases as english } from '../../en/bridge/index.ts';
import { bridge } from './bridge.ts';
import { card } from './card.ts';
import { coach } from './coach.ts';
import { commander } from './commander.ts';
import { engineer } from './engineer.ts';
import { intercom } from './intercom.ts';
import { navigator } from './navigator.ts';
import { officers } from './officers.ts';
import { phone } from './phone.ts';
import { radio } from './radio.ts';
import { seal } from './seal.ts';

export const phrases: Translation<typeof english> = {
  bridge,
  card,
  coach,
  commander,
  engineer,
  intercom,
  navigator,
  officers,
  phone,
  radio,
  seal,
};
