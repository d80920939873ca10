#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import envPaths from 'env-paths';
import { createRequire } from 'node:module';
import { z } from 'zod';
import { check } from './check.ts';
import type { ServeOptions } from './serve.ts';
import { t } from './terminal.ts';

const FIRST_PORT = 4747;

function port(typed: string): number {
  if (!/^\d{1,5}$/.test(typed) || Number(typed) > 65_535) throw new InvalidArgumentError(t('serve.badPort'));
  return Number(typed);
}

const { version } = z.object({ version: z.string() }).parse(createRequire(import.meta.url)('../../package.json'));
const plancia = new Command('plancia').description(t('serve.help.plancia')).version(version);

plancia
  .command('serve', { isDefault: true })
  .description(t('serve.help.serve'))
  .option('--port <N>', t('serve.help.port', { port: FIRST_PORT }), port)
  .option('--host <ADDRESS>', t('serve.help.host'), '0.0.0.0')
  .option('--data <DIR>', t('serve.help.data'), envPaths('plancia', { suffix: '' }).data)
  .option('--no-open', t('serve.help.noOpen'))
  .option('--json', t('serve.help.json'))
  .action(async (options: ServeOptions) => {
    // Loaded only here, so that the other commands start without the server.
    const { serve } = await import('./serve.ts');
    process.exitCode = await serve(options, FIRST_PORT);
  });

plancia
  .command('check')
  .description(t('serve.help.check'))
  .argument('<FILE>')
  .option('--json', t('serve.help.json'))
  .action((file: string, options: Readonly<{ json?: boolean }>) => {
    process.exitCode = check(file, options);
  });

await plancia.parseAsync();
