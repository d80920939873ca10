import { z } from 'zod';
import { FORM } from './forms.ts';
import { scenarioSchema } from './grammar/scenario.ts';
import { isKeyed } from './spots.ts';

const OR_SIGN = { $ref: '#/definitions/sign' };
const SIGN = { type: 'string', pattern: String.raw`^\$`, description: 'What a draw, or another sign, stands for.' };

/** Wherever a number, a flag, a cell or a choice may stand, so may a sign. */
function withSigns(part: unknown): unknown {
  if (Array.isArray(part)) return part.map(withSigns);
  if (!isKeyed(part)) return part;
  const { description, default: usual, orNumber, ...own } = part;
  if (orNumber) return { description, anyOf: [withSigns(own), { type: 'integer' }] };
  if (own.type === 'integer' || own.type === 'boolean' || 'enum' in own || 'pattern' in own)
    return { description, default: usual, anyOf: [own, OR_SIGN] };
  return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, withSigns(inner)]));
}

/** The language for text editors. It knows the keys and their ranges; only the reader checks what an id names. */
export function scenarioJsonSchema(): object {
  const schema = z.toJSONSchema(scenarioSchema, {
    io: 'input',
    target: 'draft-7',
    reused: 'ref',
    override: ({ jsonSchema }) => {
      if (!jsonSchema.properties) return;
      Reflect.deleteProperty(jsonSchema.properties, FORM);
      jsonSchema.required &&= jsonSchema.required.filter((key) => key !== FORM);
    },
  });
  const definitions = Object.assign({}, withSigns(schema.definitions), { sign: SIGN });
  return { title: 'Plancia scenario', ...schema, properties: withSigns(schema.properties), definitions };
}
