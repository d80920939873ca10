import { applies, gistOf, type Lesson, type Teaching } from '../../pictures/lessons.ts';
import { FRAME, type Tone } from '../../pictures/marks.ts';
import { pictureOf, stillOf } from '../../pictures/picture.ts';
import { type Box, type Heading, NOTE, type PdfDocument } from '../pdf-document.ts';
import { drawSymbol } from '../symbols.ts';
import { INK } from '../type.ts';

const INKS: Readonly<Record<Tone, string>> = {
  text: INK.black,
  own: INK.black,
  warn: INK.black,
  good: INK.black,
  glow: INK.grey,
  dim: INK.grey,
  line: INK.rule,
  call: INK.red,
  cut: INK.white,
  white: INK.white,
};

const ACROSS = 2;
const DOWN = 4;
const GAP = 18;
const TITLE_HEIGHT = 17;
const GIST = { size: 9.5 } as const;
const GIST_HEIGHT = 34;
/** Of a letter's size: from the top of its line to its middle. */
const TO_MIDDLE = 0.66;

function drawPicture(pdf: PdfDocument, lesson: Lesson, table: Teaching, { x, y, width, height }: Box): void {
  const scale = Math.min(width / FRAME.width, height / FRAME.height);
  pdf.doc.save().translate(x, y).scale(scale).lineJoin('round').lineCap('round');
  for (const mark of stillOf(pictureOf(lesson, table, pdf.t))) {
    if (mark.type === 'thing') drawSymbol(pdf, { ...mark, solid: mark.own }, ...mark.at, mark.size);
    else if (mark.type === 'label') {
      const style = { size: mark.size, face: 'bold', ink: INKS[mark.tone] } as const;
      pdf.type.line(mark.text, mark.at[0], mark.at[1] - mark.size * TO_MIDDLE, style, mark.align);
    } else {
      const stroke = INKS[mark.tone];
      pdf.doc.path(mark.d);
      const fill = mark.fill && (mark.fill === 'solid' ? stroke : INK.wash);
      pdf.paint({ stroke, fill, weight: mark.weight ?? 1, dashed: mark.dashed });
    }
  }
  pdf.doc.restore();
}

/** The front of the rules card: a page of pictures, each with one sentence. */
export function drawRulePictures(pdf: PdfDocument, heading: Heading, table: Teaching): void {
  const { t, type } = pdf;
  const wanted = ['mission', 'paper', 'power', 'energy', 'radar', 'combat', 'radio', 'seals', 'shelter'] as const;
  const lessons = wanted.filter((lesson) => applies(lesson, table)).slice(0, ACROSS * DOWN);
  pdf.page(heading);
  const [width, height] = [(pdf.width + GAP) / ACROSS - GAP, (pdf.bottom - pdf.y - NOTE.size) / DOWN];
  for (const [n, lesson] of lessons.entries()) {
    const [x, y] = [pdf.left + (n % ACROSS) * (width + GAP), pdf.y + Math.floor(n / ACROSS) * height];
    type.line(t(`school.${lesson}.title`), x, y, { size: 11.5, face: 'display' });
    drawPicture(pdf, lesson, table, { x, y: y + TITLE_HEIGHT, width, height: height - TITLE_HEIGHT - GIST_HEIGHT });
    type.block(gistOf(lesson, table, t), x, y + height - GIST_HEIGHT + 2, width, GIST);
  }
  type.line(t('school.card.overleaf'), pdf.left, pdf.bottom - NOTE.size, NOTE);
}
