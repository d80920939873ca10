/** Lowest first: a folder imports only from those before it. */
const FOLDERS =
  'rules views instruments protocol scenario words pictures order-line pilots simulator print store table server cli web'.split(
    ' ',
  );

/** What the pages share with the server, and so has to run in a browser. */
const SHARED = FOLDERS.slice(0, FOLDERS.indexOf('order-line') + 1);

/** The editor simulates in a Web Worker, so these run in a browser too, but for the simulator's threads. */
const SIMULATION = ['pilots', 'simulator'];
const THREADS = '^src/simulator/node/';
const EDITOR = '^src/web/editor/';

const within = (folders) => `^src/(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...FOLDERS.map((folder, n) =>
      forbid(
        `${folder}-keeps-the-folder-order`,
        { path: within([folder]), pathNot: EDITOR },
        {
          path: '^(src|test|scripts)/',
          pathNot: within([folder, ...(folder === 'web' ? SHARED : FOLDERS.slice(0, n))]),
        },
      ),
    ),
    forbid(
      'the-editor-keeps-the-folder-order',
      { path: EDITOR },
      { path: '^(src|test|scripts)/', pathNot: within(['web', ...SHARED, ...SIMULATION]) },
    ),
    forbid(
      'pages-fetch-their-own-phrases',
      { path: within([...SHARED, ...SIMULATION, 'web']), pathNot: '^src/words/(locales/|translator)' },
      { path: '^src/words/(translator|locales/(index|[^/]+/))', dependencyTypesNot: ['type-only'] },
    ),
    forbid('threads-stay-in-node', { path: within(['web', 'simulator']), pathNot: THREADS }, { path: THREADS }),
    forbid('every-folder-has-a-place-in-the-order', { path: '^src/', pathNot: within(FOLDERS) }, {}),
    forbid(
      'browser-code-needs-no-node',
      { path: within([...SHARED, ...SIMULATION, 'web']), pathNot: THREADS },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-cycles', {}, { circular: true }),
    forbid('every-import-resolves', {}, { couldNotResolve: true }),
    forbid(
      'the-server-needs-no-dev-dependency',
      { path: '^src/', pathNot: within(['web']) },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    preserveSymlinks: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
