import { type Document, isCollection, isScalar, parse, parseDocument, Scalar, type Tags } from 'yaml';
import type { StringifyContext } from 'yaml/util';

const LINE_WIDTH = 120;
const LONG_TEXT = 80;
/** Words with single spaces between them, in lines or paragraphs: what a block of YAML holds without surprises. */
const TIDY = /^[^\s\p{C}]+(?:(?: |\n\n?)[^\s\p{C}]+)*$/u;

/** A block of text that no edit has touched, broken into lines where its author broke it. */
function asWritten({ srcToken: token, comment }: Scalar, { indent, inFlow }: StringifyContext): string | null {
  if (token?.type !== 'block-scalar' || comment || inFlow) return null;
  const [header] = token.props;
  if (header?.type !== 'block-scalar-header' || !/^[>|]-?$/.test(header.source)) return null;
  const margin = /^ +(?=\S)/.exec(token.source)?.[0].length;
  if (margin === undefined) return null;
  const lines = token.source.replace(/\n+$/, '').split('\n');
  return [header.source, ...lines.map((line) => line.slice(margin) && indent + line.slice(margin))].join('\n');
}

/** The library would fold every long text anew, and space `[a]` as it spaces `{ a }`. */
function inHouseStyle(tags: Tags): Tags {
  return tags.map((tag) => {
    if (typeof tag === 'string') return tag;
    const flowCollectionPadding = tag.collection === 'seq' ? '' : ' ';
    const stringify = (node: unknown, context: StringifyContext, ...hooks: (undefined | (() => void))[]): string => {
      if (isCollection(node)) return node.toString({ ...context, flowCollectionPadding }, ...hooks);
      if (!isScalar(node) || tag.collection) return '';
      return asWritten(node, context) ?? tag.stringify?.(node, context, ...hooks) ?? '';
    };
    return Object.assign({}, tag, { stringify });
  });
}

/** Every value stays text, as it does for the scenario's reader, so that none is spelt anew. */
export function documentOf(text: string): Document {
  return parseDocument(text, {
    schema: 'failsafe',
    customTags: inHouseStyle,
    uniqueKeys: false,
    keepSourceTokens: true,
  });
}

export function textOf(document: Document): string {
  return document.toString({ lineWidth: LINE_WIDTH, doubleQuotedMinMultiLineLength: Infinity });
}

function styleOf(words: string): Scalar.Type | undefined {
  if (!TIDY.test(words)) return Scalar.QUOTE_DOUBLE;
  if (words.includes('\n')) return Scalar.BLOCK_LITERAL;
  if (words.length > LONG_TEXT) return Scalar.BLOCK_FOLDED;
  // A ship may be called 007 or Null.
  return /^[\w.~+][\w.+-]*$/.test(words) && typeof parse(words) !== 'string' ? Scalar.QUOTE_DOUBLE : undefined;
}

export function scalarOf(value: string | number | boolean | null): Scalar {
  const scalar = new Scalar(String(value));
  if (typeof value === 'string') scalar.type = styleOf(value);
  return scalar;
}
