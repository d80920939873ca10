import { z } from 'zod';
import { key } from '../fields.ts';
import { idOf, name, omissible } from '../values.ts';
import { ONLY } from './conditions.ts';
import { missionSchema } from './goals.ts';
import { PLACED } from './things.ts';

export const ROLE_KEYS = {
  id: key(idOf('thing'), 'In goals and events, it stands for the ship that is dealt this role.', { hint: 'roleId' }),
  name: key(omissible(name), 'What the Master calls the role. Crews never see it.', { hint: 'roleName' }),
  mission: key(omissible(missionSchema), 'It takes the place of the ship’s own.', { owner: 'id' }),
  cargo: PLACED.cargo,
  ...ONLY,
};
export const roleSchema = z.strictObject(ROLE_KEYS);

/** Its mission and cargo are read with the ship that gets them. */
export const undealtRoleSchema = roleSchema.extend({ mission: z.unknown().optional(), cargo: z.unknown().optional() });
