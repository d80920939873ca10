// The catalogue in src/words cannot be read before the first build, so set-up has these few sentences of its own.
const SENTENCES = {
  oldNode: {
    en: 'Plancia needs Node.js 20.19, or 22.12 or later. Get it from https://nodejs.org.',
    it: 'A Plancia serve Node.js 20.19, oppure 22.12 o successivo. Lo trovi su https://nodejs.org.',
  },
  installing: {
    en: 'Installing Plancia’s packages. Only this step needs the internet…',
    it: 'Installo i pacchetti di Plancia. Solo questo passo richiede internet…',
  },
  installFailed: {
    en: 'The packages could not be installed. Check the connection and the message above, then try again.',
    it: 'Non è stato possibile installare i pacchetti. Controlla la connessione e il messaggio qui sopra, poi riprova.',
  },
  linked: {
    en: 'node_modules is out of date, and is a link to another folder. Update that folder, or remove the link.',
    it: 'node_modules non è aggiornata ed è un collegamento a un’altra cartella. Aggiorna quella, o togli il collegamento.',
  },
  notInstalled: {
    en: 'The build tools are not installed. Run “npm ci --include=dev” first.',
    it: 'Gli strumenti di compilazione non sono installati. Esegui prima “npm ci --include=dev”.',
  },
  building: { en: 'Building Plancia…', it: 'Compilo Plancia…' },
  buildFailed: {
    en: 'Plancia could not be built. The cause is above.',
    it: 'Non è stato possibile compilare Plancia. La causa è qui sopra.',
  },
  bundleUsage: {
    en: 'Usage: npm run bundle -- [--node FILE] [--node-licence FILE] [--vcruntime FILE] [--out FOLDER]',
    it: 'Uso: npm run bundle -- [--node FILE] [--node-licence FILE] [--vcruntime FILE] [--out CARTELLA]',
  },
  unreadable: { en: 'This file cannot be read:', it: 'Non si riesce a leggere questo file:' },
  notNode: {
    en: 'This is not a Node program for a 64-bit Windows, macOS or Linux. Give --node the “node” or “node.exe” of a download from https://nodejs.org:',
    it: 'Questo non è un programma Node per Windows, macOS o Linux a 64 bit. Indica con --node il “node” o “node.exe” di un pacchetto di https://nodejs.org:',
  },
  nodeNotWhole: {
    en: 'This is not a Node that is whole in one file: it needs libraries or language data that other laptops lack. Give --node one from https://nodejs.org:',
    it: 'Questo non è un Node completo in un solo file: gli servono librerie o dati delle lingue che altri portatili non hanno. Indicane con --node uno di https://nodejs.org:',
  },
  windowsOnArm: {
    en: 'The database has no binary for Windows on ARM. Give --node the x64 Node, which Windows 11 runs on ARM too, in place of:',
    it: 'Il database non ha un binario per Windows su ARM. Indica con --node il Node x64, che Windows 11 esegue anche su ARM, al posto di:',
  },
  noNodeLicence: {
    en: 'Node’s licence must go with it. Give --node-licence the LICENSE file that came with:',
    it: 'Node va distribuito con la sua licenza. Indica con --node-licence il file LICENSE che accompagnava:',
  },
  notVcRuntime: {
    en: 'This is not the x64 vcruntime140.dll, or the bundle is not for Windows:',
    it: 'Questo non è il vcruntime140.dll per x64, o il pacchetto non è per Windows:',
  },
  noVcRuntime: {
    en: 'Warning: vcruntime140.dll is not packed, so a Windows that lacks it will ask for an install. Give it with --vcruntime.',
    it: 'Attenzione: vcruntime140.dll non è incluso, e un Windows che ne è privo chiederà di installarlo. Indicalo con --vcruntime.',
  },
  fetching: {
    en: 'Fetching the database’s binary for that system. Only this step needs the internet…',
    it: 'Scarico il binario del database per quel sistema. Solo questo passo richiede internet…',
  },
  bundleFailed: { en: 'The bundle could not be written:', it: 'Non è stato possibile scrivere il pacchetto:' },
};

const language = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('it') ? 'it' : 'en';

/**
 * Standard output is left to Plancia itself.
 * @param {keyof typeof SENTENCES} sentence
 * @param {string[]} details
 * @returns {void}
 */
export function say(sentence, ...details) {
  console.error(SENTENCES[sentence][language], ...details);
}

/**
 * @param {keyof typeof SENTENCES} sentence
 * @param {string[]} details
 * @returns {never}
 */
export function giveUp(sentence, ...details) {
  say(sentence, ...details);
  process.exit(1);
}
