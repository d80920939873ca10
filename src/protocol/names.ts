import { z } from 'zod';
import { COLOURS, EMBLEMS } from '../rules/model/livery.ts';
import { LONGEST } from './limits.ts';

/** One line, with nothing in it that cannot be seen, or that would turn or cover the words around it. */
function tidied(typed: string): string {
  return typed
    .replaceAll(/\s/g, ' ')
    .replaceAll(/(?![\u200C\u200D])[\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .normalize('NFC')
    .replaceAll(/(\p{M}{3})\p{M}+/gu, '$1')
    .replaceAll(/ +/g, ' ')
    .trim();
}

export const playerSchema = z.string().overwrite(tidied).min(1).max(LONGEST.player);

export const CHRISTENING = {
  name: z.string().overwrite(tidied).min(1).max(LONGEST.shipName).optional(),
  colour: z.enum(COLOURS).optional(),
  emblem: z.enum(EMBLEMS).optional(),
};
