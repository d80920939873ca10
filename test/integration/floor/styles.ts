import { type CssNode, generate, parse, walk, type WalkContext } from 'css-tree';
import { isAboveFloor, isKnown, within } from './mdn.ts';

const TYPES = within('css.types').flatMap((type) => [type, ...within(type)]);

/** MDN files units by family. */
const UNITS: [RegExp, string][] = [
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^cq/, 'container_query_length_units'],
];

function keysOf(node: CssNode, { declaration, rule }: WalkContext): string[] {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.media.${node.name}`];
    case 'FeatureRange':
      return ['css.at-rules.media.range_syntax'];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'Rule':
      return rule && rule !== node ? ['css.selectors.nesting'] : [];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      return [`${property}.${node.name}`];
    case 'Dimension':
      return [`css.types.length.${UNITS.find(([unit]) => unit.test(node.unit))?.[1] ?? node.unit}`];
    case 'Function': {
      const meanings = TYPES.filter((type) => type.endsWith(`.${node.name}`) && isKnown(type));
      return meanings.every(isAboveFloor) ? meanings : [];
    }
    default:
      return [];
  }
}

/** A declaration's property, under each selector that it is for. */
function placesOf({ rule, declaration }: WalkContext) {
  const selectors = rule?.prelude.type === 'SelectorList' ? rule.prelude.children.toArray() : [];
  return selectors.map((selector) => `${generate(selector)} ${declaration?.property}`);
}

/** What a style sheet uses, with no fallback, that some browser of the floor lacks, by MDN's keys. */
export function tooNewInStyles(css: string) {
  const tree = parse(css, { parseCustomProperty: true });
  const [found, prefixed, replaced] = [new Set<string>(), new Set<string>(), new Set<string>()];
  walk(tree, function (this: WalkContext, node) {
    if (node.type === 'Declaration' && node.property.startsWith('-webkit-')) prefixed.add(generate(node));
    const isFallback = node.type === 'Value' && this.atrule?.name === 'supports' && this.atrule.prelude;
    if (isFallback && generate(isFallback).startsWith('not')) for (const place of placesOf(this)) replaced.add(place);
  });
  walk(tree, function (this: WalkContext, node) {
    const keys = keysOf(node, this).filter(isAboveFloor);
    if (keys.length === 0) return;
    const declaration = node.type === 'Declaration' ? node : this.declaration;
    // Asking whether a thing is supported is no use of it, and a keyframe that is dropped only loses its effect.
    const isHarmless = this.atrulePrelude ? this.atrule?.name === 'supports' : this.atrule?.name === 'keyframes';
    const hasTwin = declaration && prefixed.has(`-webkit-${generate(declaration)}`);
    const isReplaced = this.declaration && placesOf(this).some((place) => replaced.has(place));
    if (!isHarmless && !hasTwin && !isReplaced) for (const key of keys) found.add(key);
  });
  return [...found];
}
