import { CST, Lexer, type LineCounter, Parser } from 'yaml';
import { MOST } from '../rules/model/setup.ts';

// The server reads an upload on the thread that runs its games. These limits, each well over what the fullest real
// scenario needs, drop a file before it has cost more than that one would.

export const MOST_DEPTH = 64;
const MOST_LEXEMES = 300_000;
/** Signs such as `:`, `-` and `,`: each can stand for a node, which costs far more than a lexeme. */
const MOST_SIGNS = 64_000;
/** In one list, one set of keys, or the file's own level. Just past a list's limit, the grammar's message is kinder. */
const MOST_ENTRIES = 2 * MOST.things;

const FREE = new Set([
  'scalar',
  'space',
  'newline',
  'comment',
  'flow-map-end',
  'flow-seq-end',
  'single-quoted-scalar',
  'double-quoted-scalar',
]);

type Excess = Readonly<{ code: 'tooDeep' | 'tooComplex'; offset: number }>;

/** Counting is cheap, so it comes before anything is built. */
function lexemesOf(text: string): string[] | Excess {
  const lexemes: string[] = [];
  let signs = 0;
  let offset = 0;
  for (const lexeme of new Lexer().lex(text)) {
    const type = lexemes.at(-1) === CST.SCALAR ? 'space' : CST.tokenType(lexeme);
    if (!FREE.has(type ?? '')) signs += 1;
    if (lexemes.push(lexeme) > MOST_LEXEMES || signs > MOST_SIGNS) return { code: 'tooComplex', offset };
    if (type !== 'scalar' && type !== 'doc-mode' && type !== 'flow-error-end') offset += lexeme.length;
  }
  return lexemes;
}

export function tokensOf(text: string, lines: LineCounter): CST.Token[] | Excess {
  for (let start = 0; start !== -1; start = text.indexOf('\n', start) + 1 || -1) lines.addNewLine(start);
  const lexemes = lexemesOf(text);
  if (!Array.isArray(lexemes)) return lexemes;
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of lexemes) {
    tokens.push(...parser.next(lexeme));
    const { stack, offset } = parser;
    const open = stack.at(-1);
    const entries = Math.max(tokens.length, open && 'items' in open ? open.items.length : 0);
    if (stack.length > MOST_DEPTH) return { code: 'tooDeep', offset };
    if (entries > MOST_ENTRIES) return { code: 'tooComplex', offset };
  }
  return [...tokens, ...parser.end()];
}
