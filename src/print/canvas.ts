import Pdf from 'pdfkit';

/** Operators that draw something about the origin. */
export type Drawing = string;

/** To a ten-thousandth of a point. */
function figure(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

/**
 * A PDFKit document that can draw a thing once and put it in many places, since a kit has the same words and symbols
 * on page after page. It hands over each page's operators in one piece.
 */
export class Canvas extends Pdf {
  #operators: string[] = [];

  override addContent(operator: string): this {
    this.#operators.push(operator);
    return this;
  }

  #handOver(): void {
    if (this.#operators.length > 0) super.addContent(Buffer.from(`${this.#operators.join('\n')}\n`, 'latin1'));
    this.#operators = [];
  }

  override addPage(): this {
    this.#handOver();
    super.addPage();
    return this;
  }

  override end(): void {
    this.#handOver();
    super.end();
  }

  /** What `draw` would have put on the page. A font that it uses counts as used on this page alone. */
  record(draw: () => void): Drawing {
    const start = this.#operators.length;
    draw();
    return this.#operators.splice(start).join('\n');
  }

  /** With its origin at `x`, `y`. It leaves no colour or other setting behind. */
  place(drawing: Drawing, x: number, y: number): void {
    this.addContent(`q 1 0 0 1 ${figure(x)} ${figure(y)} cm\n${drawing}\nQ`);
  }
}
