import { buffer } from 'node:stream/consumers';
import type { PrintOptions } from '../protocol/print.ts';
import type { Language } from '../rules/model/text.ts';
import type { Translate } from '../words/translate.ts';
import { rememberingTranslator } from '../words/translator.ts';
import { Canvas, type Drawing } from './canvas.ts';
import { columnWidths } from './columns.ts';
import { INK, leading, Setter, type Style } from './type.ts';

const MARGIN = 38;
const GUTTER = 20;

export const BODY: Style = { size: 9.5 };
export const NOTE: Style = { size: 8.5, ink: INK.grey };
export const LABEL: Style = { size: 7.5, face: 'display', ink: INK.grey, spacing: 0.7 };

export type Box = Readonly<{ x: number; y: number; width: number; height: number }>;
type Look = Readonly<{ fill?: string; stroke?: string; weight?: number; dashed?: boolean }>;

/** `owner` is whose page it is, and `stamp` who may see it. */
export type Heading = Readonly<{ owner: string; title: string; stamp?: string; columns?: number }>;

/** A PDF being written from the top down. Pages are not numbered: a number would tell how long the others' are. */
export class PdfDocument {
  readonly doc: Canvas;
  readonly type: Setter;
  readonly language: Language;
  readonly t: Translate;
  y = 0;
  readonly #game: string;
  #heading: Heading = { owner: '', title: '' };
  #top = 0;
  #column = 0;
  readonly #drawings = new Map<string, Drawing>();

  constructor(game: string, { lang, paper }: PrintOptions) {
    const info = { Title: game, Creator: 'Plancia' };
    // With no font named, it would first load Helvetica.
    this.doc = new Canvas({ size: paper.toUpperCase(), margin: 0, autoFirstPage: false, font: '', lang, info });
    this.type = new Setter(this.doc);
    this.language = lang;
    this.t = rememberingTranslator(lang);
    this.#game = game;
  }

  /** Of the present column. */
  get width(): number {
    const { columns = 1 } = this.#heading;
    return (this.doc.page.width - 2 * MARGIN - (columns - 1) * GUTTER) / columns;
  }

  get left(): number {
    return MARGIN + this.#column * (this.width + GUTTER);
  }

  get bottom(): number {
    return this.doc.page.height - MARGIN - 10;
  }

  /** A page with nothing on it but its foot. */
  barePage(heading: Heading): void {
    this.doc.addPage();
    [this.#heading, this.#column, this.y, this.#top] = [heading, 0, MARGIN, MARGIN];
    const width = this.doc.page.width - 2 * MARGIN;
    const foot = `${this.#game} · ${heading.owner}`;
    this.type.line('PLANCIA', MARGIN, this.bottom + 12, LABEL);
    const style = this.type.fitted(foot, width - 60, { ...NOTE, size: 7.5 });
    this.type.block(foot, MARGIN + 60, this.bottom + 12, width - 60, style, 'right');
  }

  page(heading: Heading): void {
    this.barePage(heading);
    const { type } = this;
    const width = this.doc.page.width - 2 * MARGIN;
    const stamp = heading.stamp?.toUpperCase() ?? '';
    const stampWidth = stamp ? type.width(stamp, LABEL) + 16 : 0;
    if (stamp) {
      const box = { x: MARGIN + width - stampWidth, y: MARGIN + 14, width: stampWidth, height: 17 };
      this.box(box, { fill: INK.black });
      type.centred(stamp, box.x + stampWidth / 2, box.y + 8.5, { ...LABEL, ink: INK.white });
    }
    const room = width - stampWidth - 8;
    const below = type.block(heading.owner, MARGIN, MARGIN - 4, room, { size: 10, face: 'bold', ink: INK.grey });
    const title = type.fitted(heading.title, room, { size: 21, face: 'display' });
    this.y = type.block(heading.title, MARGIN, below, room, title) + 2;
    this.rule(MARGIN, this.y, MARGIN + width, this.y, { stroke: INK.black, weight: 1.4 });
    this.#top = this.y += 12;
  }

  /** Goes on in the next column, or on a further page, unless `height` fits here. Says whether it moved. */
  need(height: number): boolean {
    if (this.y + height <= this.bottom || this.y === this.#top) return false;
    if (this.#column + 1 < (this.#heading.columns ?? 1)) [this.#column, this.y] = [this.#column + 1, this.#top];
    else this.page(this.#heading);
    return true;
  }

  paragraph(text: string, style: Style = BODY, indent = 0): void {
    for (const line of this.type.wrap(text, this.width - indent, style)) {
      this.need(leading(style));
      this.type.line(line, this.left + indent, this.y, style);
      this.y += leading(style);
    }
    this.y += style.size * 0.4;
  }

  /** Keeps `withNext` points of what follows on the same page. */
  section(title: string, withNext = 40): void {
    if (this.y > this.#top) this.y += 6;
    this.need(18 + withNext);
    this.paragraph(title, { size: 11.5, face: 'display' });
    this.y -= 2;
  }

  box({ x, y, width, height }: Box, look: Look = { stroke: INK.black }): void {
    this.doc.rect(x, y, width, height);
    this.paint(look);
  }

  rule(x: number, y: number, toX: number, toY: number, look: Look = { stroke: INK.faint }): void {
    this.doc.moveTo(x, y).lineTo(toX, toY);
    this.paint(look);
  }

  /** Puts at `x`, `y` what `draw` draws about the origin, with no text. It is drawn only once for each `key`. */
  repeat(key: string, x: number, y: number, draw: () => void): void {
    const drawing = this.#drawings.get(key) ?? this.doc.record(draw);
    this.#drawings.set(key, drawing);
    this.doc.place(drawing, x, y);
  }

  /** Paints the path that has just been laid. */
  paint({ fill, stroke, weight = 0.6, dashed }: Look): void {
    const { doc } = this;
    if (dashed) doc.dash(4, { space: 3 });
    if (fill && stroke) doc.lineWidth(weight).fillAndStroke(fill, stroke);
    else if (fill) doc.fill(fill);
    else doc.lineWidth(weight).stroke(stroke);
    if (dashed) doc.undash();
  }

  /** Boxes in a row, each with a label and its value, or room to write one. */
  fields(fields: readonly Readonly<{ name: string; value: string }>[], box: Box): void {
    const gap = 5;
    const widths = columnWidths(
      box.width - gap * (fields.length - 1),
      fields.map(() => 1),
      fields.map(({ name }) => this.type.width(name.toUpperCase(), LABEL) + 8),
    );
    let { x } = box;
    for (const [index, { name, value }] of fields.entries()) {
      const width = widths[index] ?? 0;
      this.box({ ...box, x, width }, { stroke: INK.grey });
      this.type.line(name.toUpperCase(), x + 4, box.y + 2, this.type.fitted(name.toUpperCase(), width - 7, LABEL));
      const style = this.type.fitted(value, width - 10, { size: box.height * 0.42, face: 'bold' });
      this.type.line(value, x + width - 5, box.y + box.height - style.size - 6, style, 'right');
      x += width + gap;
    }
  }

  /** The rest of the page in equal cards, with lines to cut along. */
  cards(across: number, down: number): Box[] {
    const [width, height, padding] = [this.width / across, (this.bottom - this.y) / down, 11];
    const cut = { stroke: INK.faint, dashed: true };
    for (let n = 0; n <= across; n++) this.rule(this.left + n * width, this.y, this.left + n * width, this.bottom, cut);
    for (let n = 0; n <= down; n++)
      this.rule(this.left, this.y + n * height, this.left + this.width, this.y + n * height, cut);
    return Array.from({ length: across * down }, (_, n) => ({
      x: this.left + (n % across) * width + padding,
      y: this.y + Math.floor(n / across) * height + padding,
      width: width - 2 * padding,
      height: height - 2 * padding,
    }));
  }

  bytes(): Promise<Buffer> {
    this.doc.end();
    return buffer(this.doc);
  }
}
