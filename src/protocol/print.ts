import { z } from 'zod';
import { LANGUAGES } from '../rules/model/text.ts';
import { KIT_PURPOSES } from './kit.ts';
import { idSchema } from './parts.ts';

export const PAPER_SIZES = ['a4', 'letter'] as const;

const printOptionsSchema = z.object({ lang: z.enum(LANGUAGES), paper: z.enum(PAPER_SIZES).default('a4') });
export type PrintOptions = Readonly<z.infer<typeof printOptionsSchema>>;

/** Without `lang`, a page is in the request's language. */
export const printQuerySchema = printOptionsSchema.partial({ lang: true });

/** `url` is where the join pages send phones. With `address` off they hold none, and with `wifi` they join the Wi-Fi. */
export const kitQuerySchema = printQuerySchema.extend({
  for: z.enum(KIT_PURPOSES).default('all'),
  room: idSchema.optional(),
  address: z.stringbool().default(true),
  wifi: z.stringbool().default(false),
  url: z
    .url({ protocol: /^https?$/ })
    .max(200)
    .optional(),
});

/** With `ahead`, a crew whose call is due gets the red sheet that the call will hand it. */
export const sheetQuerySchema = printQuerySchema.extend({ ship: idSchema, ahead: z.stringbool().default(false) });
