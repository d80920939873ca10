import { readFileSync } from 'node:fs';
import type { TaskMeta } from 'vitest';
import type { Reporter, TestCase, TestModule } from 'vitest/node';

declare module 'vitest' {
  interface TaskMeta {
    met?: string[];
  }
}

const UNNUMBERED = ['Master', 'Undo', 'Practice'];

/** Every number in a heading of docs/rules.md, where `C1 to C3` stands for three. */
function ruleNumbers() {
  const headings = readFileSync('docs/rules.md', 'utf8').match(/^#.*/gm)!.join('\n');
  return [...headings.matchAll(/\b([CRT])(\d+)(?: to [CRT](\d+))?/g)].flatMap(([, letter, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, n) => `${letter}${Number(first) + n}`),
  );
}

async function required() {
  // Loaded late, since it starts the compiler.
  const { NEWS_TYPES, REFUSAL_CODES } = await import('./variants.ts');
  return [
    ...[...ruleNumbers(), ...UNNUMBERED].map((rule) => `rule ${rule}`),
    ...REFUSAL_CODES.map((code) => `refusal ${code}`),
    ...NEWS_TYPES.map((type) => `news ${type}`),
  ];
}

function coveredBy(test: TestCase) {
  const { met = [] }: TaskMeta = test.meta();
  const rules = test.fullName.split(' > ').map((title) => `rule ${title.split(/[ :]/)[0]}`);
  return [...rules, ...met];
}

/**
 * Fails a run of all the unit tests unless each rule begins the title of a test that passed, and each refusal and each
 * kind of news was really given in one.
 */
export const rulesCoverage: Reporter = {
  async onTestRunEnd(modules: readonly TestModule[]) {
    const unit = modules.filter(({ project }) => project.name === 'unit');
    const project = unit[0]?.project;
    if (!project || project.globalConfig.testNamePattern || !unit.every((file) => file.ok())) return;
    if (unit.length < (await project.globTestFiles()).testFiles.length) return;
    const covered = new Set(unit.flatMap(({ children }) => [...children.allTests('passed')]).flatMap(coveredBy));
    const gaps = (await required()).filter((wanted) => !covered.has(wanted));
    if (gaps.length === 0) return;
    console.error(`No unit test covers:\n${gaps.map((gap) => `  ${gap}`).join('\n')}`);
    process.exitCode = 1;
  },
};
