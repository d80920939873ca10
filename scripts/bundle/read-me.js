// The short read-me in a bundle, for its own system alone. The READMEs say the same at more length.

/** @typedef {{ start: string, warning: string, firewall: string, data: string }} Steps */

/** @type {Record<import('./runtime.js').System, Record<'en' | 'it', Steps>>} */
const STEPS = {
  win32: {
    en: {
      start: 'Extract the zip first: right-click it, Extract All. In the new folder, double-click Plancia.',
      warning:
        'Windows may warn you, since Plancia is not signed. Press Run, or More info and then Run anyway. If it offers neither, right-click the zip, Properties, tick Unblock, and extract it again.',
      firewall:
        'When the firewall asks about Node.js, allow it on both private and public networks, or phones cannot join. If you dismissed it: Windows Security, Firewall & network protection, Allow an app through firewall, Change settings, and tick every box of Node.js.',
      data: '%LOCALAPPDATA%\\plancia\\Data',
    },
    it: {
      start: 'Prima estrai lo zip: clic destro, Estrai tutto. Nella nuova cartella, fai doppio clic su Plancia.',
      warning:
        'Windows può avvisarti, perché Plancia non è firmato. Premi Esegui, oppure Ulteriori informazioni e poi Esegui comunque. Se non puoi, fai clic destro sullo zip, Proprietà, spunta Annulla blocco ed estrailo di nuovo.',
      firewall:
        'Quando il firewall chiede di Node.js, consentilo sulle reti private e su quelle pubbliche, o i telefoni non entrano. Se hai chiuso la richiesta: Sicurezza di Windows, Firewall e protezione rete, Consenti app tramite firewall, Modifica impostazioni, e spunta tutte le caselle di Node.js.',
      data: '%LOCALAPPDATA%\\plancia\\Data',
    },
  },
  darwin: {
    en: {
      start: 'Double-click Plancia.command, and leave it in this folder.',
      warning:
        'The first time macOS refuses, since Plancia is not signed. Press Done, open System Settings, Privacy & Security, scroll down and press Open Anyway. If Terminal asks to use this folder, allow it.',
      firewall:
        'If the Mac asks whether “node” may accept incoming connections, allow it, or phones cannot join. If you denied it: System Settings, Network, Firewall, Options, and allow “node”.',
      data: '~/Library/Application Support/plancia',
    },
    it: {
      start: 'Fai doppio clic su Plancia.command, e lascialo in questa cartella.',
      warning:
        'La prima volta macOS rifiuta, perché Plancia non è firmato. Premi Fine, apri Impostazioni di Sistema, Privacy e sicurezza, scorri in fondo e premi Apri comunque. Se il Terminale chiede di usare questa cartella, consentilo.',
      firewall:
        'Se il Mac chiede se “node” può accettare connessioni in entrata, consentilo, o i telefoni non entrano. Se hai rifiutato: Impostazioni di Sistema, Rete, Firewall, Opzioni, e consenti “node”.',
      data: '~/Library/Application Support/plancia',
    },
  },
  linux: {
    en: {
      start: 'Extract the whole zip first. In the new folder, double-click Plancia.sh and choose Run.',
      warning: 'If it opens as text, right-click it and choose Run as a Program.',
      firewall: 'If the laptop has a firewall, allow ports 4747 and 4748 in it, or phones cannot join.',
      data: '~/.local/share/plancia',
    },
    it: {
      start: 'Prima estrai tutto lo zip. Nella nuova cartella, fai doppio clic su Plancia.sh e scegli Esegui.',
      warning: 'Se si apre come testo, fai clic destro e scegli Esegui come programma.',
      firewall: 'Se il portatile ha un firewall, apri le porte 4747 e 4748, o i telefoni non entrano.',
      data: '~/.local/share/plancia',
    },
  },
};

/**
 * @param {import('./runtime.js').System} os
 * @param {string} version
 * @returns {Record<string, string>} Each file's text, by its name.
 */
export function readMes(os, version) {
  const { en, it } = STEPS[os];
  const english = [
    `PLANCIA ${version}`,
    'A live starship game for rival crews and a Master. There is nothing to install, and no internet is needed.',
    `1. ${en.start}`,
    `2. ${en.warning}`,
    `3. ${en.firewall}`,
    '4. The host’s page opens in your browser. Press Learn to fly, or Guides to prepare an evening.',
    'Keep Plancia’s window open while you play, and close it to stop. If you lose the host’s page, start Plancia again: it opens the one that is running.',
    `Games are saved as you play, outside this folder, in:\n${en.data}`,
    'To upgrade, stop Plancia, extract the newer one and delete this folder. Your games stay.',
  ];
  const italian = [
    `PLANCIA ${version}`,
    'Un gioco dal vivo di astronavi, per equipaggi rivali e un Master. Non c’è nulla da installare, e internet non serve.',
    `1. ${it.start}`,
    `2. ${it.warning}`,
    `3. ${it.firewall}`,
    '4. Nel browser si apre la pagina di chi ospita. Premi Impara a volare, oppure Guide per preparare una serata.',
    'Tieni aperta la finestra di Plancia mentre si gioca, e chiudila per fermarlo. Se perdi la pagina di chi ospita, avvia di nuovo Plancia: si apre quello già in funzione.',
    `Le partite si salvano mentre giochi, fuori da questa cartella, in:\n${it.data}`,
    'Per aggiornare, ferma Plancia, estrai quello nuovo ed elimina questa cartella. Le partite restano.',
  ];
  return { 'READ ME.txt': `${english.join('\n\n')}\n`, 'LEGGIMI.txt': `${italian.join('\n\n')}\n` };
}
