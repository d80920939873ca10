import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { pageAt } from '../../../src/web/start/pages.ts';

/** The namespaces that a module asks for, and all that it imports. The compiler holds each `t` to what it asked for. */
function askedFor(file: URL, seen = new Set<string>()): string[] {
  if (seen.has(file.href) || !/\.tsx?$/.test(file.href)) return [];
  seen.add(file.href);
  const found: string[] = [];
  // Code that is fetched on demand brings its own namespace with it.
  const broughtAlong: string[] = [];
  const follow = (path?: ts.Node) => {
    if (path && ts.isStringLiteral(path) && path.text.startsWith('.'))
      found.push(...askedFor(new URL(path.text, file), seen));
  };
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node) && node.importClause?.phaseModifier !== ts.SyntaxKind.TypeKeyword)
      follow(node.moduleSpecifier);
    if (ts.isCallExpression(node)) {
      const callee = node.expression.getText();
      if (callee === 'import') follow(node.arguments[0]);
      if (callee === 'useOnDemand')
        broughtAlong.push(...node.arguments.filter(ts.isStringLiteral).map(({ text }) => text));
      if (callee === 'useTranslation' || callee === 'loadTranslation')
        found.push(...node.arguments.filter(ts.isStringLiteral).map(({ text }) => text));
    }
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file.pathname, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return found.filter((namespace) => !broughtAlong.includes(namespace));
}

// With one too few, a component would wait for the network in mid-game. With one too many, the page would be slower.
test.each([
  ['/join', 'join/JoinPage.tsx'],
  ['/bridge', 'bridge/BridgePage.tsx'],
  ['/host', 'lobby/HostPage.tsx'],
  ['/master', 'master/MasterPage.tsx'],
  ['/desk', 'desk/DeskPage.tsx'],
  ['/screen', 'screen/ScreenPage.tsx'],
  ['/debrief', 'debrief/DebriefPage.tsx'],
  ['/editor', 'editor/EditorPage.tsx'],
])('%s is fetched with just the namespaces that its components ask for', (path, file) => {
  const asked = askedFor(new URL(`../../../src/web/${file}`, import.meta.url));
  expect(new Set(pageAt(path).namespaces)).toEqual(new Set(asked));
});
