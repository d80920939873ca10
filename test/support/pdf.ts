import assert from 'node:assert/strict';
import { getDocumentProxy } from 'unpdf';

/** Each page's size and text, and whatever text strays off it or into other text. Spaces are dropped, since lines break at them. */
export async function pagesOf(pdf: Uint8Array) {
  // The reader would patch up a file that has lost its end.
  assert.match(Buffer.from(pdf).toString('latin1'), /%%EOF\n$/, 'The PDF is cut short');
  const document = await getDocumentProxy(new Uint8Array(pdf));
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const [, , width = 0, height = 0] = page.view;
    const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
    const stray = items.filter(
      ({ transform: [, , , , x, y], width: wide }) => x < 20 || x + wide > width - 20 || y < 20 || y > height - 20,
    );
    const written = items
      .filter(({ str }) => str.trim())
      .map(({ str, width: wide, transform: [, , , , x, y] }) => ({ str, wide, x, y }));
    const overprinted = written.filter((one) =>
      written.some((other) => Math.abs(other.y - one.y) < 3 && one.x < other.x && one.x + one.wide > other.x + 2),
    );
    pages.push({
      size: [Math.round(width), Math.round(height)],
      text: squeezed(items.map(({ str }) => str).join('')),
      lines: written.map(({ str }) => squeezed(str)),
      overprinted: overprinted.map(({ str }) => str),
      stray: stray.map(({ str }) => str),
    });
  }
  return pages;
}

export function squeezed(text: string) {
  return text.replaceAll(/\s/g, '');
}
