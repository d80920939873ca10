import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLOOR, SIGNS_OF_THE_FLOOR } from '../../../src/web/start/floor.ts';
import { EXCUSED, excuses } from './excused.ts';
import { FAMILIES, since } from './mdn.ts';
import { tooNewInScript } from './scripts.ts';
import { tooNewInStyles } from './styles.ts';

const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const unexcused = (keys: string[]) => keys.filter((key) => !EXCUSED.some((excuse) => excuses(excuse, key)));

/** Every script and style sheet that a browser is given, those inside the page too. */
function built() {
  const files = ['dist/web/assets', 'dist/offline-debrief'].flatMap((folder) =>
    readdirSync(new URL(`../../../${folder}`, import.meta.url)).map((name) => `${folder}/${name}`),
  );
  const inline = [...read('dist/web/index.html').matchAll(/<(script|style)>(.*?)<\/\1>/gs)];
  return [
    ...files.filter((name) => /\.(js|css)$/.test(name)).map((name) => ({ name, text: read(name) })),
    ...inline.map(([, tag, text]) => ({ name: `index.html.${tag === 'script' ? 'js' : 'css'}`, text })),
  ];
}

test('the built pages need nothing that a browser of the floor lacks', async () => {
  const [faults, all]: string[][] = [[], []];
  for (const { name, text } of built()) {
    const keys = name.endsWith('.js') ? await tooNewInScript(text) : tooNewInStyles(text);
    faults.push(...unexcused(keys).map((key) => `${key} in ${name}`));
    all.push(...keys);
  }
  expect(faults, 'see excused.ts').toEqual([]);
  const idle = EXCUSED.filter((excuse) => !all.some((key) => excuses(excuse, key)));
  expect(idle, 'excuses that are no longer needed').toEqual([]);
});

test.each([
  ['class A { static { a() } }', 'syntax'],
  ['a = /[\\p{L}--e]/v', 'syntax'],
  ['a = RegExp(`(?<=b)c`)', 'javascript.regular_expressions.lookbehind_assertion'],
  ['Object.groupBy(a, b)', 'javascript.builtins.Object.groupBy'],
  ['AbortSignal.any(a)', 'api.AbortSignal.any_static'],
  ['a.isSubsetOf(b)', 'javascript.builtins.Set.isSubsetOf'],
  ['a.showPopover()', 'api.HTMLElement.showPopover'],
  ['new Intl.Segmenter()', 'javascript.builtins.Intl.Segmenter'],
  ['new CompressionStream(a)', 'api.CompressionStream'],
  ['window.requestIdleCallback(a)', 'api.Window.requestIdleCallback'],
  ['navigator.gpu.a', 'api.Navigator.gpu'],
])('a script that says %s is caught', async (code, key) => {
  expect(unexcused(await tooNewInScript(code))).toContain(key);
});

test.each([
  ['a { color: color-mix(in srgb, red, var(--b)) }', 'css.types.color.color-mix'],
  ['a { --b: light-dark(red, blue) }', 'css.types.color.light-dark'],
  ['a { overflow: clip }', 'css.properties.overflow.clip'],
  ['a { anchor-name: --b }', 'css.properties.anchor-name'],
  ['a { height: 2lh }', 'css.types.length.lh'],
  ['a { & b { top: 0 } }', 'css.selectors.nesting'],
  ['a:popover-open { top: 0 }', 'css.selectors.popover-open'],
  ['@media (width >= 1px) { a { top: 0 } }', 'css.at-rules.media.range_syntax'],
  ['@container (min-width: 1px) { a { top: 0 } }', 'css.at-rules.container'],
])('a style sheet that says %s is caught', (css, key) => {
  expect(unexcused(tooNewInStyles(css))).toContain(key);
});

test('the guard lets in just the browsers of the floor', () => {
  const signs = SIGNS_OF_THE_FLOOR.flatMap(
    (sign) =>
      ({
        'selector(:has(a))': 'css.selectors.has',
        '(height: 1dvh)': 'css.types.length.viewport_percentage_units_dynamic',
      })[sign],
  );
  const oldest = FAMILIES.map((family) => [family, String(Math.max(...signs.map((key) => since(family, key))))]);
  expect(Object.fromEntries(oldest)).toEqual(FLOOR);
});

test.each(['README.md', 'README.it.md', 'docs/masters-guide.md', 'docs/it/masters-guide.md'])(
  '%s states the floor',
  (file) => {
    const words = read(file).replaceAll(/\s+/g, ' ');
    expect(words).toContain(`Safari ${FLOOR.safari}, Chrome ${FLOOR.chrome}`);
    expect(words).toContain(`Firefox ${FLOOR.firefox}`);
  },
);
