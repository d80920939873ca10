import { createRequire } from 'node:module';
import { z } from 'zod';
import type { Canvas, Drawing } from './canvas.ts';

const require = createRequire(import.meta.url);

export const INK = {
  black: '#111',
  grey: '#555',
  faint: '#999',
  rule: '#c4c4c4',
  cloud: '#e0e0e0',
  wash: '#eee',
  white: '#fff',
  red: '#b3121f',
} as const;

export type Style = Readonly<{ size: number; face?: 'text' | 'bold' | 'display'; ink?: string; spacing?: number }>;

type Font = Readonly<{ file: string; covers: RegExp }>;

/** Fontsource cuts a family into one file for each script, and says which characters each has. */
function fontsOf(family: string, weight: number): Font[] {
  const scripts = z.record(z.string(), z.string()).parse(require(`@fontsource/${family}/unicode.json`));
  // As in CSS, the last script listed, Latin, wins.
  return Object.entries(scripts)
    .toReversed()
    .map(([script, ranges]) => ({
      file: require.resolve(`@fontsource/${family}/files/${family}-${script}-${weight}-normal.woff`),
      covers: new RegExp(`[${ranges.replaceAll(/(?:U\+)?([\dA-F]+),?/g, '\\u{$1}')}]`, 'u'),
    }));
}

const FACES = { text: fontsOf('fira-sans', 400), bold: fontsOf('fira-sans', 600), display: fontsOf('oxanium', 700) };
/** The display face is sure of Western European letters alone, so any other heading is set in bold. */
const DISPLAYABLE = /^[ -ÿ’–]*$/u;

type Run = { file: string; text: string };
/** `drawings` has it in each style that it has been set in. */
type MeasuredRun = Readonly<Run & { ems: number; drawings: Map<string, Drawing> }>;

function widthOf({ text, ems }: MeasuredRun, { size, spacing = 0 }: Style): number {
  return ems * size + spacing * text.length;
}

function styleFor(text: string, style: Style): Style {
  return style.face === 'display' && !DISPLAYABLE.test(text) ? { ...style, face: 'bold' } : style;
}

function runsOf(text: string, style: Style): Run[] {
  const fonts = FACES[styleFor(text, style).face ?? 'text'];
  const runs: Run[] = [];
  for (const letter of text) {
    const file = (fonts.find(({ covers }) => covers.test(letter)) ?? fonts[0])?.file ?? '';
    const last = runs.at(-1);
    if (last?.file === file) last.text += letter;
    else runs.push({ file, text: letter });
  }
  return runs;
}

const LACKING = new RegExp(`(?:(?!${FACES.text.map(({ covers }) => covers.source).join('|')})[^])+`, 'gu');

/** Letters that the fonts lack leave a blank to be filled in by hand. Other signs that they lack are left out. */
function inPlaceOf(lacking: string): string {
  return /\p{L}/u.test(lacking) ? '_'.repeat(Math.min(12, 2 * Array.from(lacking).length)) : '';
}

const PLAIN = /^[ -~]*$/;

/** Short enough to be worth trying on one line, and with no space to drop. */
const PLAIN_WORDS = /^(?=.{1,40}$)[!-~]+(?: [!-~]+)*$/;

function printable(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .normalize('NFC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replaceAll(/[^ -ÿ’–]+/gu, (rare) => rare.replaceAll(LACKING, inPlaceOf));
}

export function leading({ size }: Style): number {
  return size * 1.32;
}

type Align = 'left' | 'centre' | 'right';

/** Sets text in any alphabet that the fonts have. */
export class Setter {
  readonly #doc: Canvas;
  readonly #measured: Record<keyof typeof FACES, Map<string, readonly MeasuredRun[]>> = {
    text: new Map(),
    bold: new Map(),
    display: new Map(),
  };

  readonly #fontsOnPage = new Set<string>();

  constructor(doc: Canvas) {
    this.#doc = doc;
    doc.on('pageAdded', () => this.#fontsOnPage.clear());
  }

  /** A kit sets the same words for room after room, so each text is cut into runs and measured once for each face. */
  #runsOf(text: string, style: Style): readonly MeasuredRun[] {
    const known = this.#measured[style.face ?? 'text'];
    let runs = known.get(text);
    if (runs) return runs;
    runs = runsOf(printable(text), style).map(({ file, text: letters }) => {
      return { file, text: letters, ems: this.#doc.font(file, 1).widthOfString(letters), drawings: new Map() };
    });
    known.set(text, runs);
    return runs;
  }

  /** A page lists its fonts, so the first run in each is always set afresh. */
  #drawingOf({ file, text, drawings }: MeasuredRun, { size, ink = INK.black, spacing }: Style): Drawing {
    const key = `${size} ${ink} ${spacing}`;
    const known = drawings.get(key);
    if (known !== undefined && this.#fontsOnPage.has(file)) return known;
    const options = { lineBreak: false, baseline: 'alphabetic', characterSpacing: spacing } as const;
    const drawing = this.#doc.record(() => this.#doc.fillColor(ink).font(file, size).text(text, 0, 0, options));
    this.#fontsOnPage.add(file);
    drawings.set(key, drawing);
    return drawing;
  }

  width(text: string, style: Style): number {
    return this.#runsOf(text, style).reduce((sum, run) => sum + widthOf(run, style), 0);
  }

  /** PDFKit shapes each word with the space after it, and remembers that. Measured bare, it would be shaped twice. */
  #wordWidth(word: string, style: Style): number {
    return this.width(`${word} `, style) - this.width(' ', style);
  }

  /** One line, whose box has its top at `y`. */
  line(text: string, x: number, y: number, style: Style, align: Align = 'left'): void {
    let left = x - (align === 'left' ? 0 : this.width(text, style) / (align === 'centre' ? 2 : 1));
    for (const run of this.#runsOf(text, style)) {
      this.#doc.place(this.#drawingOf(run, style), left, y + style.size);
      left += widthOf(run, style);
    }
  }

  /** A line with its middle at `x`, `y`. */
  centred(text: string, x: number, y: number, style: Style): void {
    this.line(text, x, y - style.size * 0.66, style, 'centre');
  }

  /** Breaks at spaces, and inside a word only when it is wider than the line. */
  wrap(text: string, width: number, style: Style): string[] {
    if (PLAIN_WORDS.test(text) && this.width(text, style) <= width) return [text];
    const space = this.width(' ', style);
    return text.split(/\r?\n/).flatMap((paragraph) => {
      const lines: string[] = [];
      let [line, used] = ['', 0];
      for (const word of printable(paragraph).split(' ').filter(Boolean)) {
        const whole = this.#wordWidth(word, style);
        const pieces = whole > width ? Array.from(word) : [word];
        for (const [index, piece] of pieces.entries()) {
          const gap = index === 0 && line !== '' ? ' ' : '';
          const wide = piece === word ? whole : this.width(piece, style);
          if (line !== '' && used + gap.length * space + wide > width) {
            lines.push(line);
            [line, used] = [piece, wide];
          } else [line, used] = [line + gap + piece, used + gap.length * space + wide];
        }
      }
      return [...lines, line];
    });
  }

  /** The largest size, up to the style's own, at which the text takes at most `lines` and no word is broken. */
  fitted(text: string, width: number, wanted: Style, lines = 1): Style {
    const style = styleFor(text, wanted);
    const fits = (tried: Style): boolean =>
      this.wrap(text, width, tried).length <= lines &&
      text.split(/\s/).every((word) => this.#wordWidth(word, tried) <= width);
    let { size } = style;
    while (size > 6 && !fits({ ...style, size })) size *= 0.93;
    return { ...style, size };
  }

  /** Wrapped text from `y` down. Returns the `y` below it. */
  block(text: string, x: number, y: number, width: number, style: Style, align: Align = 'left'): number {
    const lines = this.wrap(text, width, style);
    const anchor = x + { left: 0, centre: width / 2, right: width }[align];
    for (const [row, line] of lines.entries()) this.line(line, anchor, y + row * leading(style), style, align);
    return y + lines.length * leading(style);
  }
}
