import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, runnerImport } from 'vite';

const source = (/** @type {string} */ path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** @typedef {Record<string, Record<string, string>>} Notices each with its title first, and then its paragraphs */

/**
 * @param {readonly string[]} languages
 * @param {Record<string, string>} floor
 * @returns {Promise<(name: string) => string>} what writes a notice, in every language
 */
async function noticeWriter(languages, floor) {
  const emblem = readFileSync(source('web/ui/emblem.svg'), 'utf8').replace('<svg', '<svg aria-hidden="true"');
  const all = await Promise.all(
    languages.map(async (language) => {
      /** @type {{ module: { notices: Notices } }} */
      const { module } = await runnerImport(source(`words/locales/${language}/server/notices.ts`));
      return { language, notices: module.notices };
    }),
  );
  return (name) => {
    const sections = all.map(({ language, notices }) => {
      const [title, ...rest] = Object.values(notices[name] ?? {});
      return `<section lang="${language}"><h2>${title}</h2>${rest.map((text) => `<p>${text}</p>`).join('')}</section>`;
    });
    const words = sections.join('').replaceAll(/\{\{(\w+)\}\}/g, (blank, browser) => floor[browser] ?? blank);
    return `<div data-notice="${name}">${emblem}${words}</div>`;
  };
}

/**
 * @param {string[]} target
 * @returns {Promise<string>}
 */
async function guardScript(target) {
  const rolldownOptions = {
    input: source('web/start/guard/guard.ts'),
    output: { format: /** @type {const} */ ('iife') },
  };
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, target, rolldownOptions } });
  if (!('output' in built)) throw new Error('The guard was not built.');
  return built.output[0].code.trim();
}

/**
 * Writes into the page all that must work when no other file does: the notices, their style and the guard's script.
 * @param {{ languages: readonly string[], floor: Record<string, string>, target: string[] }} settings
 * @returns {import('vite').Plugin}
 */
export function guard({ languages, floor, target }) {
  return {
    name: 'guard',
    transformIndexHtml: {
      order: 'post',
      async handler(html) {
        const [notice, script] = await Promise.all([noticeWriter(languages, floor), guardScript(target)]);
        const style = readFileSync(source('web/start/guard/notices.css'), 'utf8').replaceAll(/\/\*.*?\*\/|\n */g, '');
        const templates = ['loading', 'missing', 'broken'].map(
          (name) => `<template data-notice="${name}">${notice(name)}</template>`,
        );
        // The guard must be listening before any file is asked for, and a style sheet in the head would hold its words back.
        const files = /<script type="module".*?<\/script>|<link rel="(?:modulepreload|stylesheet)".*?>/g;
        /** @type {Record<string, string>} */
        const parts = {
          style: `<style>${style}</style><noscript><style>[data-notice=tooOld]{display:none}</style></noscript>`,
          notices: `${notice('tooOld')}<noscript>${notice('noScripts')}</noscript>`,
          script: `${templates.join('')}<script>${script}</script>${html.match(files)?.join('')}`,
        };
        return html.replaceAll(files, '').replaceAll(/<!-- guard: (\w+) -->/g, (mark, part) => parts[part] ?? mark);
      },
    },
  };
}
