/** Under a half, since a faint line is better drawn in full than not at all. */
const LEAST_SHARE = 40;

/** @type {{ lacked: string, plain: (value: string, property: string) => string }[]} */
const PLAINER = [
  {
    // No tool can mix ahead of time where a colour is a variable, so the stronger of the two stands in.
    lacked: 'color: color-mix(in srgb, red, red)',
    plain: (value) =>
      value.replaceAll(/color-mix\(in srgb, (\S+) (\d+)%, (var\([\w-]+\)|[\w#]+)\)/g, (_mix, first, share, second) =>
        Number(share) >= LEAST_SHARE ? first : second,
      ),
  },
  {
    lacked: 'overflow: clip',
    plain: (value, property) => (property.startsWith('overflow') ? value.replaceAll('clip', 'hidden') : value),
  },
];

/**
 * Gives the oldest browsers of the floor a plainer value for two things that they lack and the bundler cannot lower.
 * @type {NonNullable<Exclude<import('vite').CSSOptions['postcss'], string | undefined>['plugins']>[number]}
 */
export const olderStyles = {
  postcssPlugin: 'older-styles',
  OnceExit(root, { AtRule }) {
    root.walkDecls((declaration) => {
      const around = declaration.parent?.parent;
      if (around instanceof AtRule && around.name === 'keyframes') return;
      for (const { lacked, plain } of PLAINER) {
        const value = plain(declaration.value, declaration.prop);
        if (value === declaration.value) continue;
        const lacking = new AtRule({ name: 'supports', params: `not (${lacked})` });
        declaration.after(lacking.append(declaration.clone({ value })));
      }
    });
  },
};
