import type { Bilingual } from '../../rules/model/text.ts';

type Lines = { readonly [key: string]: Bilingual | readonly Bilingual[] | Lines };

/**
 * What the computer says on the radio. Each line goes out in both languages, and each seat reads its own. A line that is
 * heard often has several wordings.
 */
export const LINES = {
  greeting: {
    plain: [
      { en: 'Channel open. We are listening.', it: 'Canale aperto. Vi ascoltiamo.' },
      { en: 'We read you. Go ahead.', it: 'Vi riceviamo. Dite pure.' },
      { en: 'Loud and clear. What is on your mind?', it: 'Forte e chiaro. Che cosa avete in mente?' },
    ],
    foe: { en: 'Speak quickly. Our guns are on you.', it: 'Parlate in fretta. Vi teniamo sotto tiro.' },
    cheat: {
      en: 'You again. We have not forgotten what your word is worth.',
      it: 'Ancora voi. Non abbiamo dimenticato quanto vale la vostra parola.',
    },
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
  call: {
    plain: { en: 'Calling you on an open channel. Do you read us?', it: 'Vi chiamiamo in chiaro. Ci ricevete?' },
    bid: [
      {
        en: 'You may have something that we need. Here is our offer.',
        it: 'Forse avete qualcosa che ci serve. Ecco la nostra offerta.',
      },
      { en: 'We have a trade for you. Hear this.', it: 'Abbiamo uno scambio da proporvi. Sentite qua.' },
      {
        en: 'A word, while nobody is listening. What about this?',
        it: 'Due parole, finché nessuno ascolta. Che ne dite?',
      },
      { en: 'We could be of use to each other. Look.', it: 'Potremmo esserci utili a vicenda. Guardate.' },
    ],
    rescue: {
      en: 'We heard your distress call. We can help, at a price.',
      it: 'Abbiamo sentito la vostra richiesta di soccorso. Possiamo aiutarvi, ma non gratis.',
    },
    // A crew cannot tell a rival from one of the Master's ships, so this must suit both.
    leader: {
      en: 'Somebody is nearing their goal. Here is where they are.',
      it: 'Qualcuno è vicino alla meta. Ecco dove si trova.',
    },
  },
  deal: {
    yes: [
      { en: 'It is a deal.', it: 'Affare fatto.' },
      { en: 'Done. We shall hold you to it.', it: 'Ci stiamo. Vi prendiamo in parola.' },
      { en: 'Agreed, before we think better of it.', it: 'D’accordo, prima che ci ripensiamo.' },
    ],
    gift: { en: 'For nothing? We will not say no.', it: 'In cambio di niente? Non diciamo di no.' },
    counter: [
      { en: 'Try these terms instead.', it: 'Sentite invece queste condizioni.' },
      { en: 'Not like that. Like this, though, we could.', it: 'Così no. In quest’altro modo, però, si può fare.' },
      { en: 'Nearly. Let us meet halfway.', it: 'Quasi. Veniamoci incontro.' },
    ],
    price: { en: 'Everything has its price. Here is ours.', it: 'Tutto ha un prezzo. Ecco il nostro.' },
    waiting: { en: 'Our offer stands. Yes or no?', it: 'La nostra offerta è sul tavolo. Sì o no?' },
    tooLittle: [
      { en: 'That is not worth our while.', it: 'Non ci conviene.' },
      { en: 'You will have to do better than that.', it: 'Dovrete offrire di meglio.' },
      { en: 'Our engineer is still laughing. No.', it: 'In sala macchine stanno ancora ridendo. No.' },
    ],
    cannot: [
      { en: 'That we cannot give you.', it: 'Questo non possiamo darvelo.' },
      { en: 'Ask us for something else.', it: 'Chiedeteci qualcos’altro.' },
      { en: 'Sorry: that is not on offer.', it: 'Spiacenti: questo non è in vendita.' },
    ],
    payFirst: { en: 'First pay what you owe us.', it: 'Prima saldate il vostro debito.' },
    cheat: { en: 'You cheated us once. Never again.', it: 'Ci avete già imbrogliati una volta. Mai più.' },
  },
  noted: { en: 'Received. It is in our log.', it: 'Ricevuto. Lo mettiamo a diario.' },
  puzzled: { en: 'We hear you. What do you want of us?', it: 'Vi sentiamo. Che cosa volete da noi?' },
  farewell: [
    { en: 'We have work to do. Over and out.', it: 'Abbiamo da fare. Passo e chiudo.' },
    { en: 'That is all from us. Out.', it: 'Da parte nostra è tutto. Chiudo.' },
    { en: 'We shall meet again. Out.', it: 'Ci rivedremo. Chiudo.' },
    { en: 'Back to our stations. Over and out.', it: 'Torniamo ai nostri posti. Passo e chiudo.' },
  ],
} as const satisfies Lines;

/** `sells` is what a crew then names a price for, if it has any to sell. */
type Cue = Readonly<Record<'about' | 'plain' | 'foe', Bilingual> & { sells?: 'energy' | 'place' }>;

/** The first cue that has one of its words in a message picks the answer. A word that ends in `-` is a stem. */
export const CUES: readonly Cue[] = [
  {
    about: {
      en: 'surrender-, fire, attack-, destroy-, shoot-, torpedo-',
      it: 'arrend-, fuoco, attacc-, distrugg-, sparo, spariamo, spareremo, sparate, silur-',
    },
    plain: {
      en: 'Think again. Our turrets answer by themselves.',
      it: 'Pensateci bene. Le nostre Torri rispondono da sole.',
    },
    foe: { en: 'Save your breath for your shields.', it: 'Risparmiate il fiato e pensate agli Scudi.' },
  },
  {
    about: { en: 'energy, fuel, help, stranded', it: 'energia, carburante, aiut-, soccors-, secco' },
    sells: 'energy',
    plain: {
      en: 'We can promise you nothing. A planet’s orbit will fill your tanks.',
      it: 'Non possiamo promettervi nulla. In orbita a un pianeta farete il pieno.',
    },
    foe: { en: 'You will get nothing from us.', it: 'Da noi non avrete nulla.' },
  },
  {
    about: {
      en: 'peace, truce, ally, allies, alliance, friend-, deal',
      it: 'pace, tregua, allea-, amic-, patto, accordo',
    },
    plain: {
      en: 'Fine words fill no tanks. If you have an offer, send it.',
      it: 'Le belle parole non riempiono i serbatoi. Se avete un’offerta, mandatela.',
    },
    foe: { en: 'It is late for that.', it: 'Ormai è tardi.' },
  },
  {
    about: { en: 'mission, who, why, orders, identify', it: 'missione, chi, perché, ordini, identific-' },
    plain: {
      en: 'You have our name. Our orders are our own business.',
      it: 'Il nostro nome lo sapete. I nostri ordini sono affar nostro.',
    },
    foe: { en: 'You know enough of us already.', it: 'Di noi sapete già abbastanza.' },
  },
  {
    about: { en: 'where, seen, position, chart-', it: 'dove, dov, visto, posizione, cart-' },
    sells: 'place',
    plain: {
      en: 'We paid for our charts in energy. Use your own radar.',
      it: 'Le nostre carte ci sono costate energia. Usate il vostro radar.',
    },
    foe: { en: 'Nearer than you would like.', it: 'Più vicino di quanto vorreste.' },
  },
  {
    about: {
      en: 'hello, hi, greetings, thank-, bye, goodbye',
      it: 'ciao, salve, salut-, buongiorno, grazie, addio, arrivederci',
    },
    plain: { en: 'Safe flight to you.', it: 'Buon viaggio a voi.' },
    foe: { en: 'Spare us the courtesies.', it: 'Risparmiateci i convenevoli.' },
  },
];
