/** The oldest browsers that the pages run in. `test/integration/floor/` holds the build and the READMEs to it. */
export const FLOOR = { safari: '15.4', chrome: '108', firefox: '121' } as const;

/** The floor as the bundler takes it. */
export const TARGET = [...Object.entries(FLOOR).map((browser) => browser.join('')), `ios${FLOOR.safari}`];

/** Between them, these two tell exactly the browsers of the floor from older ones, whatever they call themselves. */
export const SIGNS_OF_THE_FLOOR = ['selector(:has(a))', '(height: 1dvh)'] as const;
