import { z } from 'zod';
import { FORM } from './forms.ts';
import { scenarioSchema } from './grammar/scenario.ts';
import { outlineOf } from './outline.ts';
import { referencesTo } from './references.ts';

/** The language for text editors. It knows the keys and their ranges; only the reader checks what an id names. */
export function scenarioJsonSchema(): object {
  const schema = scenarioSchema(referencesTo(outlineOf({ value: {}, path: [] })));
  return z.toJSONSchema(schema.meta({ title: 'Plancia scenario' }), {
    io: 'input',
    target: 'draft-7',
    override: ({ jsonSchema }) => {
      if (!jsonSchema.properties) return;
      Reflect.deleteProperty(jsonSchema.properties, FORM);
      jsonSchema.required &&= jsonSchema.required.filter((key) => key !== FORM);
    },
  });
}
