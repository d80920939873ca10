import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const source = (file: string) => fileURLToPath(new URL(`../../src/rules/${file}`, import.meta.url));
const FILES = ['events.ts', 'refusals.ts', 'commands.ts'].map(source);

const program = ts.createProgram(FILES, {
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es5.d.ts'],
  types: [],
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
});
const checker = program.getTypeChecker();
const exported = FILES.flatMap((file) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!),
);

/** Every value of a union's tag, asked of the compiler, so that a new variant cannot be forgotten by a test. */
function variants(union: string, tag: string): string[] {
  const type = checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === union)!);
  const tags = checker.getTypeOfSymbol(type.getProperty(tag)!) as ts.UnionType;
  return tags.types.map((literal) => (literal as ts.StringLiteralType).value).toSorted();
}

export const NEWS_TYPES = variants('News', 'type');
export const REFUSAL_CODES = variants('Refusal', 'code');
export const COMMAND_TYPES = {
  ship: variants('ShipCommand', 'type'),
  master: variants('MasterCommand', 'type'),
  clock: variants('ClockCommand', 'type'),
};
