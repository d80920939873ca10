import type { Bilingual } from '../../rules/model/text.ts';
import type { Texts } from './texts.ts';

/** What the computer says on the radio. Each line goes out in both languages, and each seat reads its own. */
export const LINES = {
  greeting: {
    plain: { en: 'Channel open. We are listening.', it: 'Canale aperto. Vi ascoltiamo.' },
    foe: { en: 'Speak quickly. Our guns are on you.', it: 'Parlate in fretta. Vi teniamo sotto tiro.' },
    pod: {
      en: 'This is an escape pod. We are unarmed: let us pass.',
      it: 'Qui capsula di salvataggio. Siamo disarmati: lasciateci passare.',
    },
    stranded: {
      en: 'Our tanks are dry. Can you spare some energy?',
      it: 'Siamo a secco. Potete cederci un po’ di energia?',
    },
    patrol: {
      en: 'We are on patrol. State your business.',
      it: 'Siamo di pattuglia. Dichiarate le vostre intenzioni.',
    },
    trade: {
      en: 'We are traders, with a timetable to keep. What do you need?',
      it: 'Siamo mercanti, e abbiamo un orario da rispettare. Che cosa vi serve?',
    },
    guard: {
      en: 'We are on guard here. Keep your distance, or we fire.',
      it: 'Siamo di guardia. Tenetevi a distanza, o apriamo il fuoco.',
    },
    flee: { en: 'We want no trouble. Do not follow us.', it: 'Non cerchiamo guai. Non seguiteci.' },
  },
  noted: { en: 'Received. It is in our log.', it: 'Ricevuto. Lo mettiamo a diario.' },
  puzzled: { en: 'We hear you. What do you want of us?', it: 'Vi sentiamo. Che cosa volete da noi?' },
  farewell: { en: 'We have work to do. Over and out.', it: 'Abbiamo da fare. Passo e chiudo.' },
} as const satisfies Texts;

/** The first cue that has one of its words in a message picks the answer. A word that ends in `-` is a stem. */
export const CUES: readonly Readonly<Record<'stems' | 'plain' | 'foe', Bilingual>>[] = [
  {
    stems: {
      en: 'surrender- fire attack- destroy- shoot- torpedo-',
      it: 'arrend- fuoco attacc- distrugg- sparo spariamo spareremo sparate silur-',
    },
    plain: {
      en: 'Think again. Our turrets answer by themselves.',
      it: 'Pensateci bene. Le nostre Torri rispondono da sole.',
    },
    foe: { en: 'Save your breath for your shields.', it: 'Risparmiate il fiato e pensate agli Scudi.' },
  },
  {
    stems: { en: 'energy fuel help stranded', it: 'energia carburante aiut- soccors- secco' },
    plain: {
      en: 'We can promise you nothing. A planet’s orbit will fill your tanks.',
      it: 'Non possiamo promettervi nulla. In orbita a un pianeta farete il pieno.',
    },
    foe: { en: 'You will get nothing from us.', it: 'Da noi non avrete nulla.' },
  },
  {
    stems: { en: 'peace truce ally allies alliance friend- deal', it: 'pace tregua allea- amic- patto accordo' },
    plain: {
      en: 'We make no pacts. Each ship has its own orders.',
      it: 'Non stringiamo patti. Ogni nave ha i suoi ordini.',
    },
    foe: { en: 'It is late for that.', it: 'Ormai è tardi.' },
  },
  {
    stems: { en: 'mission who why orders identify', it: 'missione chi perché ordini identific-' },
    plain: {
      en: 'You have our name. Our orders are our own business.',
      it: 'Il nostro nome lo sapete. I nostri ordini sono affar nostro.',
    },
    foe: { en: 'You know enough of us already.', it: 'Di noi sapete già abbastanza.' },
  },
  {
    stems: { en: 'where seen position chart-', it: 'dove dov visto posizione cart-' },
    plain: {
      en: 'We paid for our charts in energy. Use your own radar.',
      it: 'Le nostre carte ci sono costate energia. Usate il vostro radar.',
    },
    foe: { en: 'Nearer than you would like.', it: 'Più vicino di quanto vorreste.' },
  },
  {
    stems: { en: 'hello hi greetings thank- bye goodbye', it: 'ciao salve salut- buongiorno grazie addio arrivederci' },
    plain: { en: 'Safe flight to you.', it: 'Buon viaggio a voi.' },
    foe: { en: 'Spare us the courtesies.', it: 'Risparmiateci i convenevoli.' },
  },
];
