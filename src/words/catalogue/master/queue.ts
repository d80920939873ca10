import type { Phrases } from '../../phrases.ts';

/** What needs the Master, and the radio. */
export const queue = {
  away: {
    title: { en: 'Out of their room', it: 'Fuori dalla propria stanza' },
    nobody: { en: 'Everyone is in their own room', it: 'Tutti sono nella propria stanza' },
    party: {
      en: 'Away from {{ship}}, at {{target}}: {{officers}}',
      it: 'Fuori da {{ship}}, su {{target}}: {{officers}}',
    },
  },
  queue: {
    title: { en: 'Needs you', it: 'Serve il Master' },
    empty: { en: 'Nothing for now.', it: 'Per ora niente.' },
    holdsPlay: { en: 'Holds play', it: 'Gioco fermo' },
    practice: {
      en: 'This is a practice. End it once everyone has had a go.',
      it: 'È un giro di prova. Chiudilo quando tutti hanno provato.',
    },
    call: { en: '{{ship}} is next', it: 'Tocca a {{ship}}' },
    order: { en: '{{ship}} waits for your order', it: '{{ship}} aspetta il tuo ordine' },
    question: { en: '{{ship}} asks the sensors about {{target}}', it: '{{ship}} interroga i sensori su {{target}}' },
    hail: { en: '{{ship}} hails {{target}}', it: '{{ship}} chiama {{target}}' },
    consent: { en: '{{ship}} asks to come aboard {{target}}', it: '{{ship}} chiede di salire su {{target}}' },
    board: { en: '{{ship}} is ready to board {{target}}', it: '{{ship}} vuole abbordare {{target}}' },
    beam: {
      en: '{{ship}} is ready to beam a party to {{target}}',
      it: '{{ship}} vuole teletrasportare una squadra su {{target}}',
    },
    ruling: {
      en: 'The party from {{ship}} is at {{target}}. How does it end?',
      it: 'La squadra di {{ship}} è su {{target}}. Come va a finire?',
    },
    parted: {
      en: 'One of the two has left or been lost: call the party back.',
      it: 'Una delle due è partita o è andata perduta: richiama la squadra.',
    },
    encounter: {
      en: '{{ship}} has touched {{target}}. What happens?',
      it: '{{ship}} ha toccato {{target}}. Che cosa succede?',
    },
    distress: { en: '{{ship}} sends a distress call', it: '{{ship}} lancia un SOS' },
    reply: { en: '{{ship}} says to {{target}}', it: '{{ship}} dice a {{target}}' },
    replyInPerson: { en: '{{ship}} says to you', it: '{{ship}} ti dice' },
    impossible: {
      en: '{{ship}} can no longer do its objective on {{target}}. You can tick it off on its card.',
      it: '{{ship}} non può più compiere l’obiettivo su {{target}}. Puoi spuntarlo nella sua scheda.',
    },
  },
  answer: {
    resume: { en: 'Resume the game', it: 'Riprendi la partita' },
    call: { en: 'Call {{ship}}', it: 'Chiama {{ship}}' },
    hold: { en: 'Hold', it: 'Mantieni' },
    inWords: { en: 'Or answer in words', it: 'O rispondi a parole' },
    hail: {
      permit: { en: 'Go', it: 'Via' },
      deny: { en: 'No', it: 'No' },
    },
    consent: {
      permit: { en: 'Agree', it: 'Acconsenti' },
      deny: { en: 'Refuse', it: 'Rifiuta' },
    },
    distress: {
      permit: { en: 'Relay it', it: 'Ritrasmetti' },
      deny: { en: 'Nobody hears', it: 'Nessuno sente' },
    },
    whoGoes: { en: 'Who goes', it: 'Chi va' },
    permit: { en: 'Permit', it: 'Permetti' },
    refuse: { en: 'Refuse', it: 'Nega' },
    dice: { en: 'Roll the dice', it: 'Tira i dadi' },
    tellNature: { en: 'Just say what it is', it: 'Di’ solo che cos’è' },
    story: { en: 'Tell it (optional)', it: 'Racconta (se vuoi)' },
    amount: { en: 'Amount', it: 'Quanto' },
    reply: { en: 'Your reply', it: 'La tua risposta' },
    noReply: { en: 'No reply', it: 'Non rispondere' },
    noted: { en: 'Noted', it: 'Ho capito' },
  },
  outcome: {
    nothing: { en: 'Nothing', it: 'Niente' },
    repelled: { en: 'Repelled', it: 'Respinti' },
    cargo: { en: 'Take the cargo', it: 'Prendono il carico' },
    energy: { en: 'Take {{energy}} energy', it: 'Prendono {{energy}} di energia' },
    sabotage: { en: 'Sabotage: −{{hull}} hull', it: 'Sabotaggio: Danni −{{hull}}' },
    damage: { en: 'Lose {{hull}} hull', it: 'Danni −{{hull}}' },
    drain: { en: 'Lose {{energy}} energy', it: 'Energia −{{energy}}' },
    charge: { en: 'Gain {{energy}} energy', it: 'Energia +{{energy}}' },
  },
  reset: {
    open: { en: 'End the practice', it: 'Chiudi la prova' },
    question: { en: 'End the practice?', it: 'Chiudere la prova?' },
    consequence: {
      en: 'Every ship goes back to its start, and you return to the codes. Everyone keeps their seat.',
      it: 'Ogni nave torna com’era all’inizio e tu torni ai codici. Tutti restano al proprio posto.',
    },
    confirm: { en: 'Reset', it: 'Azzera' },
  },
  radio: {
    channels: { en: 'Open channels', it: 'Canali aperti' },
    stop: { en: 'Stop', it: 'Stop' },
    speakAs: { en: 'Speak as {{voice}}', it: 'Parla come {{voice}}' },
    call: { en: 'Call a crew', it: 'Chiama via radio' },
    callTitle: { en: 'Call a crew by radio', it: 'Chiama un equipaggio via radio' },
    from: { en: 'Who calls', it: 'Chi chiama' },
    inPerson: { en: 'You, in person', it: 'Tu, di persona' },
    message: { en: 'Message', it: 'Messaggio' },
    messageTitle: { en: 'Send a message', it: 'Manda un messaggio' },
    to: { en: 'To', it: 'A' },
    everyone: { en: 'Everyone', it: 'Tutti' },
  },
} as const satisfies Phrases;
