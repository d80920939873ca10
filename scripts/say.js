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
};

const language = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('it') ? 'it' : 'en';

/**
 * Standard output is left to Plancia itself.
 * @param {keyof typeof SENTENCES} sentence
 * @returns {void}
 */
export function say(sentence) {
  console.error(SENTENCES[sentence][language]);
}

/**
 * @param {keyof typeof SENTENCES} sentence
 * @returns {never}
 */
export function giveUp(sentence) {
  say(sentence);
  process.exit(1);
}
