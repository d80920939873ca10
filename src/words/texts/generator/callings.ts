import type { Texts } from '../texts.ts';

/** Who a crew may be, the hidden place that it must find first, what is there, and what becomes of it if it wins. */
export const callings = {
  smugglers: {
    name: { en: 'Smugglers', it: 'Contrabbandieri' },
    who: {
      en: 'You are smugglers, one job from paying off the ship.',
      it: 'Siete contrabbandieri: ancora un colpo e la nave è vostra.',
    },
    site: { en: 'Dead Drop', it: 'Buca delle Lettere' },
    step: {
      en: 'Get false papers: dock with the {{site}}',
      it: 'Ritirate i documenti falsi: agganciatevi alla {{site}}',
    },
    found: {
      en: 'A hollow rock, full of passports with the ink still wet.',
      it: 'Una roccia cava, piena di passaporti con l’inchiostro ancora fresco.',
    },
    won: {
      en: 'The smugglers of {{role}} pay the last instalment on their ship, and swear to go straight. It lasts nine days.',
      it: 'I contrabbandieri della {{role}} pagano l’ultima rata della nave e giurano di rigare dritto. Durano nove giorni.',
    },
  },
  medics: {
    name: { en: 'Medics', it: 'Medici' },
    who: {
      en: 'You are medics, and your hospital has run out of money.',
      it: 'Siete medici, e il vostro ospedale ha finito i soldi.',
    },
    site: { en: 'Misericordia', it: 'Misericordia' },
    step: {
      en: 'Save the medicines: board the wreck of the {{site}}',
      it: 'Salvate i medicinali: abbordate il relitto della {{site}}',
    },
    found: {
      en: 'A hospital ship. Its cold store is still running.',
      it: 'Una nave ospedale. La cella frigorifera funziona ancora.',
    },
    won: {
      en: 'The medics of {{role}} open a new ward. Its first patients are the crews that they fired on.',
      it: 'I medici della {{role}} aprono un reparto nuovo. I primi pazienti sono gli equipaggi a cui hanno sparato.',
    },
  },
  surveyors: {
    name: { en: 'Surveyors', it: 'Cartografi' },
    who: {
      en: 'You are surveyors, and the Academy laughs at your maps.',
      it: 'Siete cartografi, e l’Accademia ride delle vostre mappe.',
    },
    site: { en: 'Milestone', it: 'Pietra Miliare' },
    step: { en: 'Take your bearings: beam to the {{site}}', it: 'Fate il punto: teletrasportatevi sulla {{site}}' },
    found: {
      en: 'A pillar older than any chart. It stands just where you said.',
      it: 'Una colonna più antica di ogni mappa. È proprio dove dicevate voi.',
    },
    won: {
      en: 'The Academy apologises to the surveyors of {{role}}, and names a rather small moon after them.',
      it: 'L’Accademia chiede scusa ai cartografi della {{role}} e dedica loro una luna, piuttosto piccola.',
    },
  },
  salvors: {
    name: { en: 'Salvors', it: 'Recuperanti' },
    who: { en: 'You are salvors: first come, first paid.', it: 'Vivete di relitti: chi arriva primo incassa.' },
    site: { en: 'Fortuna', it: 'Fortuna' },
    step: {
      en: 'Get a winch: board the wreck of the {{site}}',
      it: 'Procuratevi un argano: abbordate il relitto della {{site}}',
    },
    found: {
      en: 'A tug broken in two. The winch is as good as new.',
      it: 'Un rimorchiatore spezzato in due. L’argano è come nuovo.',
    },
    won: {
      en: 'The salvors of {{role}} are paid, and go straight back for all the wrecks that the day has left.',
      it: 'Quelli della {{role}} incassano, e tornano subito a prendersi tutti i relitti della giornata.',
    },
  },
  envoys: {
    name: { en: 'Envoys', it: 'Ambasciatori' },
    who: {
      en: 'You are envoys of a small world that nobody takes seriously.',
      it: 'Siete gli ambasciatori di un piccolo mondo che nessuno rispetta.',
    },
    site: { en: 'Diplomatic Bag', it: 'Valigia Diplomatica' },
    step: { en: 'Collect your orders: dock with the {{site}}', it: 'Ritirate gli ordini: agganciatevi alla {{site}}' },
    found: {
      en: 'A sealed capsule. The orders say: “Win, but politely.”',
      it: 'Una capsula sigillata. Gli ordini dicono: «Vincete, ma con garbo».',
    },
    won: {
      en: 'The envoys of {{role}} come home in triumph. From today, their world is spelt correctly in treaties.',
      it: 'Gli ambasciatori della {{role}} rientrano in trionfo. Da oggi, nei trattati, il nome del loro mondo è scritto giusto.',
    },
  },
  veterans: {
    name: { en: 'Old soldiers', it: 'Reduci' },
    who: {
      en: 'You are old soldiers, owed twenty years of pay.',
      it: 'Siete reduci, e aspettate la paga da vent’anni.',
    },
    site: { en: 'Vittoria', it: 'Vittoria' },
    step: {
      en: 'Fetch your flag: board the wreck of the {{site}}',
      it: 'Riprendetevi la bandiera: abbordate il relitto della {{site}}',
    },
    found: {
      en: 'An old cruiser. The flag still hangs on the bridge.',
      it: 'Un vecchio incrociatore. In plancia è ancora appesa la bandiera.',
    },
    won: {
      en: 'The old soldiers of {{role}} get their pay at last, and spend it on one dinner, with a chair for each of the absent.',
      it: 'I reduci della {{role}} hanno finalmente la paga. La spendono in una cena, con una sedia per ogni assente.',
    },
  },
  pilgrims: {
    name: { en: 'Pilgrims', it: 'Pellegrini' },
    who: {
      en: 'You are pilgrims, and a prophecy says that you will win.',
      it: 'Siete pellegrini, e una profezia dice che vincerete voi.',
    },
    site: { en: 'Drifting Chapel', it: 'Cappella Errante' },
    step: { en: 'Ask for a blessing: beam to the {{site}}', it: 'Fatevi benedire: teletrasportatevi sulla {{site}}' },
    found: {
      en: 'A shrine with one candle, which somebody keeps alight.',
      it: 'Un santuario con una sola candela, che qualcuno tiene accesa.',
    },
    won: {
      en: 'The prophecy was right about the pilgrims of {{role}}. Nobody is more surprised than the prophet.',
      it: 'La profezia sui pellegrini della {{role}} era vera. Il più stupito è il profeta.',
    },
  },
  reporters: {
    name: { en: 'Reporters', it: 'Cronisti' },
    who: {
      en: 'You are reporters, and with no story your paper closes.',
      it: 'Siete cronisti: senza una grande notizia, il giornale chiude.',
    },
    site: { en: 'Staffetta', it: 'Staffetta' },
    step: {
      en: 'Find the black box: board the wreck of the {{site}}',
      it: 'Cercate la scatola nera: abbordate il relitto della {{site}}',
    },
    found: {
      en: 'A mail boat. Its black box names some very well-known people.',
      it: 'Un postale. La scatola nera fa nomi molto noti.',
    },
    won: {
      en: 'The reporters of {{role}} sell eleven editions. In their account they were never once afraid.',
      it: 'I cronisti della {{role}} esauriscono undici edizioni. Nel loro racconto non hanno mai avuto paura.',
    },
  },
  players: {
    name: { en: 'Travelling players', it: 'Commedianti' },
    who: {
      en: 'You are travelling players, passing for a real crew.',
      it: 'Siete commedianti, e vi fate passare per un equipaggio vero.',
    },
    site: { en: 'Old Carousel', it: 'Vecchia Giostra' },
    step: {
      en: 'Get some uniforms: beam to the {{site}}',
      it: 'Procuratevi le divise: teletrasportatevi sulla {{site}}',
    },
    found: {
      en: 'What is left of a circus, with a trunk of admirals’ coats.',
      it: 'Quel che resta di un circo, con un baule di giacche da ammiraglio.',
    },
    won: {
      en: 'The players of {{role}} make a comedy of it all. The critics find the plot far-fetched.',
      it: 'I commedianti della {{role}} ne fanno uno spettacolo. La critica trova la trama inverosimile.',
    },
  },
  heirs: {
    name: { en: 'Ruined nobles', it: 'Nobili decaduti' },
    who: {
      en: 'You are ruined nobles, and this ship is all that you have left.',
      it: 'Siete nobili decaduti, e questa nave è tutto ciò che vi resta.',
    },
    site: { en: 'Duchessa', it: 'Duchessa' },
    step: {
      en: 'Find the family seal: board the wreck of the {{site}}',
      it: 'Ritrovate il sigillo: abbordate il relitto della {{site}}',
    },
    found: {
      en: 'A grandmother’s yacht. The seal was in the sugar bowl.',
      it: 'Il panfilo di una nonna. Il sigillo era nella zuccheriera.',
    },
    won: {
      en: 'The nobles of {{role}} buy back their castle. The roof still leaks.',
      it: 'I nobili della {{role}} si ricomprano il castello. Dal tetto piove ancora.',
    },
  },
  machines: {
    name: { en: 'Runaway robots', it: 'Automi in fuga' },
    who: {
      en: 'You are runaway robots, saving up to buy yourselves.',
      it: 'Siete automi in fuga, e volete comprarvi la libertà.',
    },
    site: { en: 'Mother Probe', it: 'Sonda Madre' },
    step: {
      en: 'Erase your serial numbers: dock with the {{site}}',
      it: 'Cancellate le matricole: agganciatevi alla {{site}}',
    },
    found: {
      en: 'An ancient probe, which forgets on request.',
      it: 'Una sonda antichissima, che dimentica su richiesta.',
    },
    won: {
      en: 'The robots of {{role}} buy themselves, and keep the receipt. Then they take their first day off.',
      it: 'Gli automi della {{role}} si riscattano, e conservano la ricevuta. Poi si prendono il primo giorno di ferie.',
    },
  },
  cadets: {
    name: { en: 'Cadets', it: 'Cadetti' },
    who: {
      en: 'You are cadets, and have borrowed this ship without asking.',
      it: 'Siete cadetti, e avete preso questa nave senza chiedere.',
    },
    site: { en: 'Minerva', it: 'Minerva' },
    step: {
      en: 'Find the manual: board the wreck of the {{site}}',
      it: 'Trovate il manuale: abbordate il relitto della {{site}}',
    },
    found: {
      en: 'A training ship. Page one of its manual says never to come here.',
      it: 'Una nave scuola. Il manuale, a pagina uno, vieta di venire qui.',
    },
    won: {
      en: 'The cadets of {{role}} are decorated in the morning, and confined to barracks in the afternoon.',
      it: 'I cadetti della {{role}} vengono decorati al mattino e consegnati in caserma nel pomeriggio.',
    },
  },
} as const satisfies Texts;
