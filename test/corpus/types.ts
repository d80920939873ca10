import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const inStore = (path: string) => fileURLToPath(new URL(`../../src/store/${path}`, import.meta.url));
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts'],
  types: [],
};
const WIDTH = 110;

function enclosed(open: string, parts: string[], close: string) {
  const line = open + parts.join(', ') + close;
  if (line.length <= WIDTH && !line.includes('\n')) return line;
  return `${open}\n${parts.map((part) => `  ${part.replaceAll('\n', '\n  ')}\n`).join('')}${close}`;
}

/** A type by its structure alone, so that no new name, order or comment counts as a change. */
function expanded(checker: ts.TypeChecker, type: ts.Type, within: ts.Type[]): string {
  if (within.includes(type)) return `<as ${within.length - within.indexOf(type)} levels up>`;
  const inner = (part: ts.Type) => expanded(checker, part, [...within, type]);
  if (type.isUnion() && !(type.flags & ts.TypeFlags.Boolean)) {
    return enclosed('either(', [...new Set(type.types.map(inner))].toSorted(), ')');
  }
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
  if (checker.isTupleType(type) || checker.isArrayType(type)) {
    const items = checker.getTypeArguments(type as ts.TypeReference).map(inner);
    return checker.isArrayType(type) ? `list of ${items[0]}` : enclosed('[', items, ']');
  }
  const keys = checker.getPropertiesOfType(type).map((key) => {
    const optional = key.flags & ts.SymbolFlags.Optional ? '?' : '';
    return `${key.name}${optional}: ${inner(checker.getTypeOfSymbol(key))}`;
  });
  const anyKey = checker.getIndexInfosOfType(type).map((index) => `*: ${inner(index.type)}`);
  return enclosed('{', [...keys.toSorted(), ...anyKey], '}');
}

type Edit = (file: string, text: string) => string;

/** All that a save can hold, written out. `edit` stands in for a change to a source file. */
export const savedTypes = (edit?: Edit) =>
  writtenOut(inStore('format.ts'), ['NewEntry', 'Scratch', 'StoredPatch'], edit);

export const seasonTypes = (edit?: Edit) => writtenOut(inStore('seasons/format.ts'), ['Season'], edit);

function writtenOut(source: string, names: string[], edit: Edit = (_file, text) => text) {
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (file) => {
    const text = ts.sys.readFile(file);
    return text && edit(file, text);
  };
  const program = ts.createProgram([source], OPTIONS, host);
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)!)!);
  const roots = exported.filter(({ name }) => names.includes(name));
  return roots
    .map((root) => `${root.name} = ${expanded(checker, checker.getDeclaredTypeOfSymbol(root), [])}\n`)
    .toSorted()
    .join('\n');
}
