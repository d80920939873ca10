import { parseSync, transformWithOxc, Visitor } from 'vite';
import { TARGET } from '../../../src/web/start/floor.ts';
import { isAboveFloor, isKnown, within } from './mdn.ts';

const lastOf = (key: string) => key.slice(key.lastIndexOf('.') + 1);

/** Globals whose class is plain from their name. */
const OBJECTS: Record<string, string> = {
  navigator: 'Navigator',
  document: 'Document',
  crypto: 'Crypto',
  performance: 'Performance',
  history: 'History',
  screen: 'Screen',
};

/** Every class that the floor has. One that it lacks is caught where its own name is used. */
const CLASSES = [...within('javascript.builtins'), ...within('javascript.builtins.Intl'), ...within('api')].filter(
  (key) => !isAboveFloor(key),
);

/** Built code has no types, so a method is too new if it is so in every class that has one of its name. */
const METHODS = new Map<string, string[]>();
for (const key of CLASSES.flatMap(within)) METHODS.set(lastOf(key), [...(METHODS.get(lastOf(key)) ?? []), key]);

function globalKeys(name: string) {
  return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].filter(isKnown).slice(0, 1);
}

function memberKeys(owner: string, name: string) {
  if (['window', 'self', 'globalThis'].includes(owner)) return globalKeys(name);
  const type = OBJECTS[owner] ?? owner;
  return [`javascript.builtins.${type}.${name}`, `api.${type}.${name}_static`, `api.${type}.${name}`].filter(isKnown);
}

/** Syntax that the bundler would write otherwise for the floor. */
async function hasNewSyntax(code: string) {
  const written = async (target: string | string[]) => (await transformWithOxc(code, 'built.js', { target })).code;
  return (await written(TARGET)) !== (await written('esnext'));
}

/** What a script uses that some browser of the floor lacks, by MDN's keys. */
export async function tooNewInScript(code: string) {
  const keys: string[] = [];
  const fields = new Set<object>();
  let trying = 0;
  const pattern = (text: unknown) => {
    if (trying === 0 && /\(\?<[=!]/.test(String(text)))
      keys.push('javascript.regular_expressions.lookbehind_assertion');
  };
  new Visitor({
    MemberExpression({ object, property, computed }) {
      if (computed || property.type !== 'Identifier') return;
      fields.add(property);
      if (object.type === 'Identifier') keys.push(...memberKeys(object.name, property.name));
    },
    CallExpression({ callee }) {
      if (callee.type !== 'MemberExpression' || callee.computed) return;
      const meanings = METHODS.get(callee.property.name) ?? [];
      if (meanings.every(isAboveFloor)) keys.push(...meanings.slice(0, 1));
    },
    Property: ({ key, shorthand }) => shorthand || fields.add(key),
    PropertyDefinition: ({ key }) => void fields.add(key),
    MethodDefinition: ({ key }) => void fields.add(key),
    // The bundler has shortened all other names.
    Identifier: (node) => fields.has(node) || node.name.length <= 2 || keys.push(...globalKeys(node.name)),
    // A pattern that is built inside a `try` has a plainer one to fall back on.
    TryStatement: () => trying++,
    'TryStatement:exit': () => trying--,
    Literal: ({ raw }) => pattern(raw),
    TemplateElement: ({ value }) => pattern(value.raw),
  }).visit(parseSync('built.js', code).program);
  return [...new Set(keys)].filter(isAboveFloor).concat((await hasNewSyntax(code)) ? ['syntax'] : []);
}
