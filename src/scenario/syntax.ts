import { Composer, type CST, type Document, LineCounter, visit, type YAMLError } from 'yaml';
import { type Cause, type Fault, type Position, START } from './faults.ts';
import { tokensOf } from './tokens.ts';

const MOST_SLIPS = 1000;

export type Locate = (offset: number) => Position;
type Parsed = Readonly<{ document: Document.Parsed; locate: Locate }>;
type Slip = Readonly<{ offset: number; cause: Cause }>;

const SLIPS: Partial<Record<YAMLError['code'], Cause>> = {
  TAB_AS_INDENT: { code: 'tab' },
  BAD_INDENT: { code: 'indent' },
  BLOCK_AS_IMPLICIT_KEY: { code: 'colonInText' },
  BLOCK_IN_FLOW: { code: 'colonInText' },
  MULTILINE_IMPLICIT_KEY: { code: 'noColon' },
  BAD_SCALAR_START: { code: 'needsQuotes' },
  TAG_RESOLVE_FAILED: { code: 'needsQuotes' },
};

const ECHOES = new Set<Cause['code']>(['indent', 'noColon', 'syntax']);

/** Parses YAML with every value left as text, so that `007` and `1.10` keep their spelling. */
export function parseYaml(text: string): Parsed | { faults: Fault[] } {
  const lines = new LineCounter();
  const locate: Locate = (offset) => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col };
  };
  const tokens = tokensOf(text, lines);
  if (!Array.isArray(tokens)) return { faults: [{ code: tokens.code, ...locate(tokens.offset) }] };

  const documents = compose(tokens);
  const slips = documents.flatMap((document) => slipsIn(document, text));
  if (slips.length > 0) return { faults: firstOfEachLine(slips, locate) };

  const [document, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  if (document === undefined) return { faults: [{ code: 'notScenario', ...START }] };
  if (second !== undefined) return { faults: [{ code: 'secondDocument', ...locate(second.range[0]) }] };
  return { document, locate };
}

/** The library makes an Error of each slip, one text can hold half a million, and it has no setting to stop at. */
function compose(tokens: readonly CST.Token[]): Document.Parsed[] {
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, keepSourceTokens: true });
  const report: unknown = Reflect.get(composer, 'onError');
  const counts = new Map<string, number>();
  Reflect.set(composer, 'onError', (source: unknown, code: string, message: string, warning = false) => {
    // Counted by kind, so that harmless warnings never crowd out an error.
    const kind = `${code} ${warning}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    if (typeof report === 'function' && (counts.get(kind) ?? 0) <= MOST_SLIPS)
      Reflect.apply(report, composer, [source, code, message, warning]);
  });
  return [...composer.compose(tokens)];
}

function slipsIn(document: Document.Parsed, text: string): Slip[] {
  const errors = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  if (errors.length === 0) return [];
  // A tab or an open bracket throws the parser off, and what it says from there on would mislead.
  const tabs = errors.filter(({ code }) => code === 'TAB_AS_INDENT');
  if (tabs.length > 0) return tabs.map((error) => slipOf(error, text));
  const open = unclosedIn(document);
  const trusted = errors.filter(({ pos }) => pos[0] < (open[0]?.offset ?? Infinity));
  const slips = trusted.map((error) => overIndented(error, text) ?? slipOf(error, text));
  // So does a line out of its column: the sound lines after it then look out of theirs.
  const first = slips.findIndex(({ cause }) => cause.code === 'indent');
  const echoes = new Set(first === -1 ? [] : slips.slice(first + 1).filter(({ cause }) => ECHOES.has(cause.code)));
  return [...open, ...slips.filter((slip) => !echoes.has(slip))];
}

function slipOf({ code, pos: [offset] }: YAMLError, text: string): Slip {
  const inMargin = text[offset - 1] === '\n' && text[offset] === ' ';
  return { offset, cause: SLIPS[code] ?? { code: inMargin ? 'indent' : 'syntax' } };
}

/** A key indented too far reads as more of the value above it, which is where the parser lays the blame. */
function overIndented({ code, pos: [start] }: YAMLError, text: string): Slip | null {
  if (code !== 'BLOCK_AS_IMPLICIT_KEY' && code !== 'MULTILINE_IMPLICIT_KEY') return null;
  if (!/: +$/.test(text.slice(Math.max(0, start - 20), start))) return null;
  const above = /^(?:(?!: ).)*\n\s*/.exec(text.slice(start, start + 1000));
  return above && { offset: start + above[0].length, cause: { code: 'indent' } };
}

/** The parser notices an open quote or bracket only where it gives up; the author needs to know where it opens. */
function unclosedIn(document: Document.Parsed): Slip[] {
  const open: Slip[] = [];
  visit(document, {
    Value(_key, { srcToken: token }) {
      if (token?.type === 'flow-collection') {
        const mark = token.start.source;
        if (token.end[0]?.source !== (mark === '{' ? '}' : ']')) {
          open.push({ offset: token.offset, cause: { code: 'unclosed', mark } });
        }
      } else if (token?.type === 'double-quoted-scalar' || token?.type === 'single-quoted-scalar') {
        const mark = token.source.charAt(0);
        if (!token.source.slice(1).endsWith(mark)) {
          open.push({ offset: token.offset, cause: { code: 'unclosed', mark } });
        }
      }
    },
  });
  return open;
}

function firstOfEachLine(slips: readonly Slip[], locate: Locate): Fault[] {
  const faults = new Map<number, Fault>();
  for (const { offset, cause } of slips) {
    const position = locate(offset);
    if (!faults.has(position.line)) faults.set(position.line, { ...cause, ...position });
  }
  return [...faults.values()];
}
