import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { olderStyles } from './scripts/older-styles.js';
import { TARGET } from './src/web/start/floor.ts';

/** The exported debrief: one script, and one style sheet with the fonts inside it. */
export default defineConfig({
  root: 'src/web',
  plugins: [
    react(),
    {
      name: 'each-font-once',
      enforce: 'pre',
      transform: (css, id) =>
        id.includes('@fontsource') ? css.replaceAll(/, url\([^)]+\.woff\) format\('woff'\)/g, '') : null,
    },
  ],
  css: { postcss: { plugins: [olderStyles] } },
  build: {
    target: TARGET,
    outDir: '../../dist/offline-debrief',
    emptyOutDir: true,
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: 'src/web/debrief/offline-debrief.tsx',
      output: { format: 'iife', entryFileNames: 'offline-debrief.js', assetFileNames: 'offline-debrief[extname]' },
    },
  },
});
