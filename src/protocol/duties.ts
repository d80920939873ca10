import { z } from 'zod';
import { MOST } from '../rules/model/setup.ts';
import { DUTIES } from '../views/duties.ts';
import type { Duty } from '../views/types.ts';
import { idSchema } from './parts.ts';

export const dutiesSchema = z
  .array(z.union([z.enum([...DUTIES, 'rest']), z.templateLiteral(['paper:', idSchema])]))
  .max(MOST.crews + DUTIES.length) satisfies z.ZodType<readonly Duty[]>;
