import { readFileSync } from 'node:fs';
import Slugger from 'github-slugger';
import { marked, type Token, type Tokens } from 'marked';
import { describe, expect, test } from 'vitest';
import { guidePage } from '../../../scripts/guides.js';
import { GUIDES } from '../../../src/web/guide/page.ts';

const read = (folder: string, guide: string) =>
  readFileSync(new URL(`../../../docs/${folder}${guide}.md`, import.meta.url), 'utf8');

function sectionsOf(markdown: string) {
  const slugger = new Slugger();
  return marked.lexer(markdown).flatMap((token) => (token.type === 'heading' ? slugger.slug(token.text) : []));
}

/** A section of a guide goes by its number, since each language has its own name for it. */
function targetOf(href: string, folder: string, guide: string) {
  const [file, section] = href.split('#');
  const name = file.replace(/\.md$/, '') || guide;
  if (!GUIDES.some((one) => one === name)) return href.replace(/^\.\.\//, folder ? '' : '../');
  const number = section === undefined ? 0 : sectionsOf(read(folder, name)).indexOf(section);
  expect(number, `docs/${folder}${guide}.md links to ${href}, which is not there`).not.toBe(-1);
  return `${name} §${number}`;
}

/** What a translation must keep of a piece of text: its figures, its links and how many terms it sets in bold. */
function traitsOf(tokens: Token[], folder: string, guide: string) {
  const [figures, links, bold]: string[][] = [[], [], []];
  void marked.walkTokens(tokens, (token) => {
    if (token.type === 'link') links.push(targetOf(token.href, folder, guide));
    if (token.type === 'strong') bold.push(token.text);
    if (['text', 'code', 'codespan'].includes(token.type) && !('tokens' in token))
      figures.push(...(token.raw.match(/\d+/g) ?? []));
  });
  return `figures [${figures.toSorted().join(' ')}] links [${links.toSorted().join(', ')}] bold ${bold.length}`;
}

/** Each heading, paragraph, list item and table row, in order. */
function outlineOf(markdown: string, folder: string, guide: string) {
  const piece = (kind: string, text: string, tokens: Token[]) => ({
    shape: `${kind}: ${traitsOf(tokens, folder, guide)}`,
    text: text.replaceAll(/\s+/g, ' ').slice(0, 90),
  });
  const row = (cells: Tokens.TableCell[]) =>
    piece(
      `row of ${cells.length}`,
      cells.map(({ text }) => text).join(' | '),
      cells.flatMap(({ tokens }) => tokens),
    );
  return marked.lexer(markdown).flatMap((token) => {
    if (token.type === 'space') return [];
    if (token.type === 'table') return [token.header, ...token.rows].map(row);
    if (token.type === 'list') return token.items.map((item: Tokens.ListItem) => piece('item', item.text, item.tokens));
    return piece(token.type === 'heading' ? `heading ${token.depth}` : token.type, token.raw, [token]);
  });
}

/** The pieces that differ. Past one that is missing, all would. */
function drift(guide: string, italian = read('it/', guide)) {
  const [en, it] = [outlineOf(read('', guide), '', guide), outlineOf(italian, 'it/', guide)];
  const pairs = Array.from({ length: Math.max(en.length, it.length) }, (_, n) => ({ en: en.at(n), it: it.at(n) }));
  return pairs.filter((pair) => pair.en?.shape !== pair.it?.shape).slice(0, en.length === it.length ? undefined : 2);
}

test.each(GUIDES)('docs/it/%s.md keeps in step with the English', (guide) => {
  expect(drift(guide)).toEqual([]);
});

test.each<[string, RegExp, string]>([
  ['a figure', /60 secondi/, '45 secondi'],
  ['a row', /\| mercantile .*\n/, ''],
  ['a heading', /## Il carico/, '### Il carico'],
  ['a link', /#il-ritmo-t9/, '#il-carico'],
  ['a paragraph', /$/, '\nAltro.\n'],
])('the comparison notices %s', (_, from, to) => {
  expect(drift('rules', read('it/', 'rules').replace(from, to))).not.toEqual(drift('rules'));
});

describe('a guide as a page', () => {
  const { html, contents } = guidePage(
    '# Title\n\n## L’energia (R7)\n\n[here](#lenergia-r7), [paper](paper.md), [away](../time.md#x) `<b>`\n\n<!-- for developers -->\n\nAn aside.\n\nThe end.\n',
    'rules',
  );

  test('lists its sections, and links to them', () => {
    expect(contents).toEqual([{ section: 'lenergia-r7', title: 'L’energia (R7)' }]);
    expect(html).toContain('<h3 id="guide-lenergia-r7"');
    expect(html).toContain('data-guide="rules" data-section="lenergia-r7">here</a>');
    expect(html).toContain('data-guide="paper" data-section="">paper</a>');
  });

  test('leaves out an aside for developers, and no more', () => {
    expect([html.includes('An aside'), html.includes('The end')]).toEqual([false, true]);
  });

  test('has no link to what the product lacks', () => {
    expect(html).toContain('</a>, away <code>&lt;b&gt;</code>');
  });
});
