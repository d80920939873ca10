import { fileURLToPath } from 'node:url';
import ts from 'typescript';

/**
 * Reads these files of `src/`. What it returns asks the compiler for every value of an exported union's tag, so that
 * a new variant cannot be forgotten by a test.
 */
export function variantsIn(...paths: string[]) {
  const files = paths.map((path) => fileURLToPath(new URL(`../../src/${path}`, import.meta.url)));
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es5.d.ts'],
    types: [],
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
  });
  const checker = program.getTypeChecker();
  const exported = files.flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!),
  );
  return (union: string, tag: string): string[] => {
    const type = checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === union)!);
    const tags = checker.getTypeOfSymbol(type.getProperty(tag)!) as ts.UnionType;
    return tags.types.map((literal) => (literal as ts.StringLiteralType).value).toSorted();
  };
}
