#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { WISHES } from '../protocol/limits.ts';
import { KIT_PURPOSES } from '../protocol/kit.ts';
import { PAPER_SIZES } from '../protocol/print.ts';
import { STRENGTHS } from '../rules/model/control.ts';
import { LANGUAGES } from '../rules/model/text.ts';
import { STYLE_NAMES, type StyleName } from '../simulator/styles/names.ts';
import { USUAL_PROBES } from '../simulator/trial.ts';
import { check } from './check.ts';
import type { KitOptions } from './print.ts';
import type { GenerateOptions } from './generate.ts';
import { loadDatabase } from './laptop/database.ts';
import type { ServeOptions } from './serve.ts';
import type { SimulateOptions } from './simulate.ts';
import { complain, language, t } from './terminal.ts';

const FIRST_PORT = 4747;

function port(typed: string): number {
  if (!/^\d{1,5}$/.test(typed) || Number(typed) > 65_535) throw new InvalidArgumentError(t('serve.badPort'));
  return Number(typed);
}

function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^-?\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(t('simulation.badNumber', { least, most }));
  };
}

function styles(typed: string): StyleName[] {
  const names = typed === 'none' ? [] : typed.split(',').map((name) => name.trim());
  const known = STYLE_NAMES.filter((name) => names.includes(name));
  if (known.length === new Set(names).size) return known;
  throw new InvalidArgumentError(t('rivalry.badStyles', { styles: STYLE_NAMES.join(', ') }));
}

const seed = wholeNumber(-(2 ** 31), 2 ** 32 - 1);
const crews = wholeNumber(0, 999);

const { version } = z.object({ version: z.string() }).parse(createRequire(import.meta.url)('../../package.json'));
const plancia = new Command('plancia').description(t('serve.help.plancia')).version(version);
// Its refusals quote what was typed.
plancia.configureOutput({ outputError: (refusal) => refusal.trimEnd().split('\n').forEach(complain) });

function serving(command: Command, inWindow: boolean): void {
  command
    .option('--port <N>', t('serve.help.port', { port: FIRST_PORT }), port)
    .option('--host <ADDRESS>', t('serve.help.host'), '0.0.0.0')
    .option('--data <DIR>', t('serve.help.data'), envPaths('plancia', { suffix: '' }).data)
    .option('--no-open', t('serve.help.noOpen'))
    .option('--json', t('serve.help.json'))
    .action(async (options: ServeOptions) => {
      if (!loadDatabase()) return void (process.exitCode = 1);
      // Loaded only here, so that the other commands start without the server.
      const start = inWindow ? (await import('./laptop/launch.ts')).launch : (await import('./serve.ts')).serve;
      process.exitCode = await start(options, { version, firstPort: FIRST_PORT, inWindow });
    });
}

serving(plancia.command('serve', { isDefault: true }).description(t('serve.help.serve')), false);
serving(plancia.command('launch').description(t('serve.help.launch')), true);

plancia
  .command('check')
  .description(t('serve.help.check'))
  .argument('<FILE>')
  .option('--json', t('serve.help.json'))
  .action((file: string, options: Readonly<{ json?: boolean }>) => {
    process.exitCode = check(file, options);
  });

plancia
  .command('simulate')
  .description(t('simulation.help.simulate'))
  .argument('<SCENARIO>')
  .option('--games <N>', t('simulation.help.games'), wholeNumber(1, 20_000), 200)
  .option('--crews <N>', t('simulation.help.crews'), crews)
  .option('--seed <N>', t('simulation.help.seed'), seed, 1)
  .addOption(new Option('--strength <NAME>', t('simulation.help.strength')).choices(STRENGTHS).default('veteran'))
  .option('--replays <N>', t('rivalry.help.replays', { most: USUAL_PROBES.replays }), wholeNumber(0, 20_000))
  .option('--styles <NAMES>', t('rivalry.help.styles'), styles)
  .option('--style-games <N>', t('rivalry.help.styleGames', { most: USUAL_PROBES.gamesAStyle }), wholeNumber(1, 5000))
  .option('--rematches <N>', t('rivalry.help.rematches'), wholeNumber(0, 20_000))
  .option('--out <FILE.html>', t('simulation.help.out'))
  .option('--threads <N>', t('simulation.help.threads'), wholeNumber(1, 64), Math.min(8, availableParallelism()))
  .option('--json', t('serve.help.json'))
  .action(async (file: string, options: SimulateOptions) => {
    const { simulate } = await import('./simulate.ts');
    process.exitCode = await simulate(file, options);
  });

plancia
  .command('print')
  .description(t('kit.help.print'))
  .argument('<SCENARIO>')
  .requiredOption('--out <FILE>', t('kit.help.out'))
  .option('--crews <N>', t('simulation.help.crews'), crews)
  .option('--seed <N>', t('simulation.help.drawSeed'), wholeNumber(-(2 ** 31), Number.MAX_SAFE_INTEGER))
  .addOption(new Option('--lang <LANGUAGE>', t('kit.help.lang')).choices(LANGUAGES).default(language))
  .addOption(new Option('--for <PURPOSE>', t('kit.help.for')).choices(KIT_PURPOSES).default('all'))
  .option('--room <ROOM>', t('kit.help.room'))
  .addOption(new Option('--paper <SIZE>', t('kit.help.paper')).choices(PAPER_SIZES).default('a4'))
  .action(async (scenario: string, options: KitOptions) => {
    const { printKit } = await import('./print.ts');
    process.exitCode = await printKit(scenario, options);
  });

plancia
  .command('generate')
  .description(t('generator.help.generate'))
  .requiredOption('--crews <N>', t('generator.help.crews'), wholeNumber(WISHES.crews.least, WISHES.crews.most))
  .option('--minutes <N>', t('generator.help.minutes'), wholeNumber(WISHES.minutes.least, WISHES.minutes.most))
  .option('--seed <N>', t('generator.help.seed'), seed)
  .action(async (options: GenerateOptions) => {
    const { generate } = await import('./generate.ts');
    generate(options);
  });

await plancia.parseAsync();
