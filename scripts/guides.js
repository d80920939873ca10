// Turns the guides in docs/ into the pages that the product shows.
import { basename } from 'node:path';
import Slugger from 'github-slugger';
import { Marked, Renderer } from 'marked';

/** A link within a guide, or to one beside it. */
const NEARBY = /^(?:(?<guide>masters-guide|paper|rules)\.md)?(?:#(?<section>.+))?$/;

/**
 * Leaves out each block that follows the comment `<!-- for developers -->`.
 * @param {import('marked').Token[]} tokens
 * @returns {import('marked').Token[]}
 */
function withoutAsides(tokens) {
  const blocks = tokens.filter(({ type }) => type !== 'space');
  return blocks.filter((_, index) => blocks[index - 1]?.raw.trim() !== '<!-- for developers -->');
}

/**
 * Sections are named as a repository's site names them, so that the same links work in both places. A link to anything
 * but a guide becomes plain words, since the product has nothing else to show.
 * @param {string} markdown
 * @param {string} name
 * @returns {import('../src/web/guide/page.ts').GuidePage}
 */
export function guidePage(markdown, name) {
  const slugger = new Slugger();
  /** @type {{ section: string, title: string }[]} */
  const contents = [];
  const marked = new Marked({
    hooks: { processAllTokens: withoutAsides },
    renderer: {
      heading({ tokens, depth }) {
        const title = this.parser.parseInline(tokens, this.parser.textRenderer);
        const section = slugger.slug(title);
        // The page's own title stands above the guide's headings.
        if (depth === 1) return '';
        if (depth === 2) contents.push({ section, title });
        return `<h${depth + 1} id="guide-${section}" tabindex="-1">${this.parser.parseInline(tokens)}</h${depth + 1}>`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const target = NEARBY.exec(href)?.groups;
        if (!target) return words;
        const { guide = name, section = '' } = target;
        return `<a href="#guide-${section}" data-guide="${guide}" data-section="${section}">${words}</a>`;
      },
      table(table) {
        return `<div class="guide-table" tabindex="0">${Renderer.prototype.table.call(this, table)}</div>`;
      },
      image: () => '',
    },
  });
  return { html: marked.parse(markdown, { async: false }), contents };
}

/** @type {import('vite').Plugin} */
export const guides = {
  name: 'guides',
  transform: {
    filter: { id: /\.md$/ },
    handler: (markdown, id) => ({
      code: `export default ${JSON.stringify(guidePage(markdown, basename(id, '.md')))};`,
      moduleType: 'js',
    }),
  },
};
