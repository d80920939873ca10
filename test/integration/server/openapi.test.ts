import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { commandSchema } from '../../../src/protocol/commands.ts';
import { Client } from '../../support/server/client.ts';
import { contactAt, startedGame } from '../../support/server/game.ts';
import { serverForFile } from '../../support/server/serving.ts';

type Operation = {
  summary?: string;
  description: string;
  responses: { 200: { content: Record<string, { schema: object }> } };
};
type Paths = Record<string, Record<string, Operation>>;

const server = serverForFile();
const PAGE = new URL('../../../docs/http.md', import.meta.url);
const paths = async () => (await new Client(server.url).get<{ paths: Paths }>('/api/openapi.json')).paths;

test('the manual lists the routes of the OpenAPI document (UPDATE_DOCS=1 rewrites it)', async () => {
  const rows = Object.entries(await paths()).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { summary, description }]) => {
      expect(summary, `${method} ${path} needs a line in src/server/routes/openapi.ts`).toBeDefined();
      return `| \`${method.toUpperCase()} ${path}\` | ${description.replace('Token: ', '')} | ${summary} |`;
    }),
  );
  const table = ['| Request | Token | Does |', '| - | - | - |', ...rows].join('\n');
  const written = readFileSync(PAGE, 'utf8');
  const filled = written.replace(/(?<=<!-- routes -->)[^]*(?=<!-- end -->)/, () => `\n\n${table}\n\n`);
  const due = await format(filled, { parser: 'markdown', printWidth: 120 });
  if (process.env.UPDATE_DOCS) writeFileSync(PAGE, due);
  expect(readFileSync(PAGE, 'utf8')).toBe(due);
});

test('the manual names every command, and its example is a command', () => {
  const written = readFileSync(PAGE, 'utf8');
  const types = commandSchema.options.flatMap(({ shape: { type } }) =>
    'options' in type ? type.options : [type.value],
  );
  expect(types.filter((type) => !new RegExp(`\`${type}[ \`]`).test(written))).toEqual([]);
  expect(commandSchema.safeParse(JSON.parse(/```json([^]*?)```/.exec(written)![1])).error).toBeUndefined();
});

test('real answers have the shapes that the document gives', async () => {
  const described = await paths();
  const shapeOf = (method: string, path: string) =>
    z.fromJSONSchema(described[path][method].responses[200].content['application/json'].schema);
  const { aurora, master } = await startedGame(server);
  const receipt = await aurora.give({ type: 'scan', contact: contactAt(await aurora.view(), 4, 2), topic: 'hull' });
  expect(shapeOf('post', '/api/commands').parse(receipt)).toEqual({ reading: { value: 20 } });
  for (const client of [aurora, master]) {
    expect(shapeOf('get', '/api/view').safeParse(await client.view()).error).toBeUndefined();
    expect(shapeOf('get', '/api/log').safeParse(await client.get('/api/log')).error).toBeUndefined();
  }
  expect(shapeOf('get', '/api/view').safeParse({ ...(await aurora.view()), ship: null }).success).toBe(false);
});
