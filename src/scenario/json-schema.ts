import { z } from 'zod';
import { FORM } from './forms.ts';
import { scenarioSchema } from './grammar/scenario.ts';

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
  return { title: 'Plancia scenario', ...schema };
}
