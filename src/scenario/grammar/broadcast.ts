import { z } from 'zod';
import { LONGEST } from '../../protocol/limits.ts';
import { USUAL_BROADCAST } from '../../rules/model/broadcast.ts';
import { key, withTraits } from '../fields.ts';
import { listOf, text, truth, whole } from '../values.ts';
import { LONGEST_LIST } from './figures.ts';

const WIDEST_SECTOR = 50;

const lines = listOf(withTraits(text(LONGEST.speech), { label: 'message' }), 0, LONGEST_LIST);

export const broadcastSchema = z
  .strictObject({
    sector: key(whole(1, WIDEST_SECTOR), 'An announced crew is placed within a square of this many cells to a side.', {
      usual: USUAL_BROADCAST.sector,
    }),
    bulletin: key(truth, 'Open each round with a bulletin.', { usual: USUAL_BROADCAST.bulletin }),
    leaders: key(truth, 'The bulletin says who leads, or that nobody does.', { usual: USUAL_BROADCAST.leaders }),
    lines: key(lines, 'A line of your own for each round’s bulletin, from the first. Everybody hears it.', {
      add: 'addLine',
    }),
  })
  .partial();
