import type { FaultView } from '../protocol/api.ts';
import type { Control } from '../rules/model/control.ts';
import { inLanguage } from '../rules/model/text.ts';
import { type Fault, START } from '../scenario/faults.ts';
import { readScenario, type Scenario } from '../scenario/read.ts';
import { faultSentence } from '../words/faults.ts';
import { findScenario, shippedScenarios } from './scenarios.ts';
import { complain, language, print, t } from './terminal.ts';

type Options = Readonly<{ json?: boolean }>;

/** `plancia check`. Returns the exit code. */
export function check(file: string, options: Options): number {
  const found = findScenario(file);
  if ('trouble' in found) {
    const { trouble: code } = found;
    if (code === 'tooLarge') return reportFaults(file, [{ code, ...START }], options);
    const names = shippedScenarios().map(({ name }) => name);
    const message = t(`faults.file.${code}`, { names: names.join(', ') });
    if (options.json) print(JSON.stringify({ ok: false, file, faults: [{ ...START, code, message }] }));
    else complain(`${file}: ${message}`);
    return 1;
  }
  const read = readScenario(found.text);
  return 'faults' in read ? reportFaults(file, read.faults, options) : reportSound(file, read, options);
}

export function reportFaults(file: string, faults: readonly Fault[], { json }: Options): number {
  const views = faults.map((fault): FaultView => {
    const { line, column, code } = fault;
    return { line, column, code, message: faultSentence(fault, t) };
  });
  if (json) print(JSON.stringify({ ok: false, file, faults: views }));
  else for (const { line, column, message } of views) complain(`${file}:${line}:${column}: ${message}`);
  return 1;
}

function reportSound(file: string, { setup, crewRange, isDrawn }: Scenario, { json }: Options): number {
  const ships = (wanted: Control): number => setup.ships.filter(({ control = 'crew' }) => control === wanted).length;
  const title = inLanguage(setup.title, language);
  const counts = {
    crews: ships('crew'),
    rivals: ships('computer'),
    fleet: ships('master'),
    things: setup.things?.length ?? 0,
  };
  const { min, max } = crewRange;
  if (json) {
    print(JSON.stringify({ ok: true, file, title, map: setup.map, ...counts, crewRange: { min, max }, faults: [] }));
  } else {
    print(t('faults.check.sound', { title }));
    if (isDrawn) print(t('faults.check.drawn'));
    if (min < max) print(t('faults.check.range', crewRange));
    print(t('faults.check.contents', { ...setup.map, ...counts }));
  }
  return 0;
}
