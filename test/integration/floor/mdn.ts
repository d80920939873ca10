import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { FLOOR } from '../../../src/web/start/floor.ts';

const MDN: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const BROWSERS = {
  safari: ['safari', 'safari_ios'],
  chrome: ['chrome', 'chrome_android'],
  firefox: ['firefox', 'firefox_android'],
} satisfies Record<keyof typeof FLOOR, BrowserName[]>;

export const FAMILIES = Object.keys(BROWSERS) as (keyof typeof FLOOR)[];

/** By its key in MDN's data, such as `css.selectors.has`. */
function featureAt(key: string) {
  let node: unknown = MDN;
  for (const name of key.split('.')) node = Object.hasOwn(Object(node), name) ? Reflect.get(Object(node), name) : null;
  return node as Identifier | null;
}

/** The features directly under a key, as keys. */
export function within(key: string) {
  return Object.keys(featureAt(key) ?? {}).flatMap((name) => (name === '__compat' ? [] : [`${key}.${name}`]));
}

/** The first version that has a feature under its standard name, even if only in part. */
function firstIn(browser: BrowserName, key: string) {
  const versions = [featureAt(key)?.__compat?.support[browser] ?? []]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .map(({ version_added }) => Number.parseFloat(String(version_added).replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

/** The version of a browser from which phones and laptops alike have a feature. */
export function since(family: keyof typeof FLOOR, key: string) {
  return Math.max(...BROWSERS[family].map((browser) => firstIn(browser, key)));
}

export function isKnown(key: string) {
  return featureAt(key)?.__compat !== undefined;
}

export function isAboveFloor(key: string) {
  return isKnown(key) && FAMILIES.some((family) => since(family, key) > Number(FLOOR[family]));
}
