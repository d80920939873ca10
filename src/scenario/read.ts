import { MOST_SCENARIO_BYTES } from '../protocol/limits.ts';
import { type Cause, type Fault, listed, START } from './faults.ts';
import { FORMAT, type Scenario, scenarioSchema } from './grammar/scenario.ts';
import { outlineOf } from './outline.ts';
import { referringTo } from './references.ts';
import { resolversFor } from './resolvers.ts';
import { senseOf } from './sense.ts';
import { readShape } from './shape.ts';
import { parseYaml } from './syntax.ts';
import { type Tree, treeOf } from './tree.ts';
import { isKeyed } from './spots.ts';

export type { Scenario };
export type Faulty = Readonly<{ faults: readonly Fault[] }>;

const MOST_LINES = 50_000;

/** A scenario's text as a checked setup, or all of its faults in the order of their lines. */
export function readScenario(saved: string): Scenario | Faulty {
  if (saved.length > MOST_SCENARIO_BYTES || new TextEncoder().encode(saved).length > MOST_SCENARIO_BYTES) {
    return { faults: [{ code: 'tooLarge', ...START }] };
  }
  const text = saved.replace(/^\uFEFF+/, '').replaceAll(/\r\n?/g, '\n');
  if (text.includes('\0')) return { faults: [{ code: 'notText', ...START }] };

  const lines = text.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) return { faults: [{ code: 'tooComplex', line: lines.length, column: 1 }] };

  const garbled = linesWith(lines, /\uFFFD/, { code: 'encoding' });
  const read = readText(text);
  if (!('faults' in read)) return garbled.length === 0 ? read : { faults: listed(garbled) };
  // What comes along with pasted text is hard to see, and explains whatever else is wrong on its line.
  const pasted = [
    ...linesWith(lines, /^[ -]*(\w+:)?[\u00A0\u2000-\u200B\u202F\u3000]/, { code: 'oddSpace' }),
    ...linesWith(lines, /^`(?=``)/, { code: 'fence' }),
  ];
  const explained = new Set(pasted.map(({ line }) => line));
  return { faults: listed([...garbled, ...pasted, ...read.faults.filter(({ line }) => !explained.has(line))]) };
}

function linesWith(lines: readonly string[], pattern: RegExp, cause: Cause): Fault[] {
  return lines.flatMap((line, n) => {
    const match = pattern.exec(line);
    return match ? [{ ...cause, line: n + 1, column: match.index + match[0].length }] : [];
  });
}

function readText(text: string): Scenario | Faulty {
  const parsed = parseYaml(text);
  if ('faults' in parsed) return parsed;
  const tree = treeOf(parsed.document, parsed.locate);
  return 'value' in tree ? readTree(tree) : tree;
}

function readTree(tree: Tree): Scenario | Faulty {
  if (!isKeyed(tree.value)) return { faults: [{ code: 'notScenario', ...tree.positionOf([]) }] };
  // A newer format has keys that this version cannot judge.
  const format = typeof tree.value.format === 'string' ? Number(tree.value.format) : FORMAT;
  if (Number.isInteger(format) && format > FORMAT) {
    return { faults: [{ code: 'newerFormat', format, ...tree.positionOf(['format']) }] };
  }

  const root = { value: tree.value, path: [] };
  const outline = outlineOf(root);
  const { read, findings } = referringTo(resolversFor(outline), () =>
    readShape(scenarioSchema, tree.value, outline.filled),
  );
  const found = [...findings, ...senseOf(root, outline, tree)].map(({ path, cause }) => ({
    ...cause,
    ...tree.positionOf(path),
  }));
  const faults = [...tree.faults, ...found];
  return read === null || faults.length > 0 ? { faults } : read;
}
