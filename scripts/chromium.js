import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_APPS = ['Chromium', 'Google Chrome'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const NONE = `The browser tests need Chromium or Chrome, and found neither. Get one in any of these ways:
  Debian            sudo apt install chromium
  macOS or Windows  install Chrome from https://www.google.com/chrome
  any system        npx playwright install chromium
If you have one somewhere else, set CHROME_PATH to its program file.`;

/**
 * @param {string[]} commands
 * @returns {string[]}
 */
function usualPlaces(commands) {
  const { PATH = '', LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  const windowsFolders = [LOCALAPPDATA, PROGRAMFILES, PROGRAMFILES_X86].filter((folder) => folder !== undefined);
  return [
    ...commands.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.flatMap((app) =>
      ['/', homedir()].map((folder) => join(folder, 'Applications', `${app}.app`, 'Contents', 'MacOS', app)),
    ),
    ...WINDOWS_PROGRAMS.flatMap((program) => windowsFolders.map((folder) => join(folder, program))),
    chromium.executablePath(),
  ];
}

/**
 * The machine's own browser. Without one the tests fail here; they are never skipped.
 * @param {string[]} preferred commands to look for first
 * @returns {string}
 */
export function findChromium(...preferred) {
  const chosen = process.env.CHROME_PATH;
  const found = (chosen ? [chosen] : usualPlaces([...preferred, ...COMMANDS])).find((file) => existsSync(file));
  if (found !== undefined) return found;
  console.error(chosen ? `CHROME_PATH is set to ${chosen}, and there is no such file.` : NONE);
  process.exit(1);
}
