// The recipes in docs/architecture.md rely on the compiler to ask for each part of a new action, goal or command.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const source = (file: string) => fileURLToPath(new URL(`../../src/${file}`, import.meta.url));
const config = ts.getParsedCommandLineOfConfigFile(source('../tsconfig.json'), undefined, {
  ...ts.sys,
  onUnRecoverableConfigFileDiagnostic: ({ messageText }) => expect.unreachable(JSON.stringify(messageText)),
})!;

const plainHost = ts.createCompilerHost(config.options);
const parsed = new Map<string, ts.SourceFile | undefined>();

/** Those of `files` that no longer compile once `added` is written after `after` in the one file that declares it. */
function broken(after: string, added: string, files: string[]) {
  const edited: string[] = [];
  const getSourceFile: ts.CompilerHost['getSourceFile'] = (file, version) => {
    if (!parsed.has(file)) parsed.set(file, plainHost.getSourceFile(file, version));
    const plain = parsed.get(file);
    if (!file.includes('/src/rules/') || !plain?.text.includes(after)) return plain;
    edited.push(file);
    return ts.createSourceFile(file, plain.text.replace(after, after + added), version);
  };
  const program = ts.createProgram(files.map(source), config.options, { ...plainHost, getSourceFile });
  expect(edited).toHaveLength(1);
  return files.filter((file) => program.getSemanticDiagnostics(program.getSourceFile(source(file))).length > 0);
}

const RULE = ['rules/orders/action-rules.ts', 'rules/orders/actions.ts'];
const PHRASES = ['words/orders.ts', 'words/refusals.ts', 'order-line/write.ts'];
const BY_SHAPE = ['protocol/parts.ts', 'instruments/plans.ts'];

test.each([
  {
    what: 'an ordinary action',
    after: 'export const AMOUNT_ACTIONS = [',
    added: "'siphon', ",
    asks: [...RULE, ...PHRASES],
    follows: BY_SHAPE,
  },
  {
    what: 'an action of a new shape',
    after: 'export type Action =',
    added: " | Readonly<{ type: 'tow'; contact: string; to: Cell }>",
    asks: [...RULE, ...BY_SHAPE],
    follows: [],
  },
  {
    what: 'a goal type',
    after: 'export const AIMED_TASKS = [',
    added: "'sight', ",
    asks: ['rules/missions/objectives.ts', 'words/goals.ts', 'pilots/errands.ts'],
    follows: ['views/mission.ts'],
  },
  {
    what: 'a command',
    after: 'export type ShipCommand = Readonly<',
    added: " | { type: 'salute' }",
    asks: ['protocol/commands.ts'],
    follows: ['protocol/drafts.ts'],
  },
  {
    what: 'a draft edit',
    after: 'export type DraftEdit =',
    added: " | Readonly<{ type: 'clear' }>",
    asks: ['protocol/drafts.ts'],
    follows: ['protocol/commands.ts'],
  },
])('$what does not compile until each of its parts is written', ({ after, added, asks, follows }) => {
  expect(broken(after, added, [...asks, ...follows])).toEqual(asks);
});
