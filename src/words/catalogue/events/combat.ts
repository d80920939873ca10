import type { Phrases } from '../../phrases.ts';

/** Volleys, and the loss of a ship. */
export const combat = {
  unseen: { en: 'an unseen ship', it: 'una nave non rilevata' },
  unseenAt: { en: 'an unseen ship at {{at}}', it: 'una nave non rilevata in {{at}}' },
  fired: {
    en: '{{ship}} fires {{shots}} at {{target}}: {{hits}} on target, of which {{damage}} through the shields.',
    it: '{{ship}} fa fuoco su {{target}} con {{shots}}: {{hits}} a segno, di cui {{damage}} oltre gli scudi.',
  },
  firedBack: {
    en: '{{ship}} fires back {{shots}} at {{target}}: {{hits}} on target, of which {{damage}} through the shields.',
    it: '{{ship}} risponde a {{target}} con {{shots}}: {{hits}} a segno, di cui {{damage}} oltre gli scudi.',
  },
  aim: {
    en: 'Aim {{aim}}% (distance {{distance}}, relative speed {{relativeSpeed}}, target {{side}}, combat skill {{skill}}). Energy spent: {{cost}}.',
    it: 'Mira {{aim}}% (distanza {{distance}}, velocità relativa {{relativeSpeed}}, bersaglio {{side}}, capacità di combattimento {{skill}}). Energia spesa: {{cost}}.',
  },
  struck: {
    en: '{{ship}} is attacked by {{by}} with {{shots}}: {{hits}} on target, {{damage}} hull lost.',
    it: '{{ship}} subisce {{shots}} da {{by}}: {{hits}} a segno, di cui {{damage}} sullo scafo.',
  },
  struckBack: {
    en: '{{by}} fires back {{shots}}: {{hits}} on target, {{damage}} hull lost.',
    it: '{{by}} risponde con {{shots}}: {{hits}} a segno, di cui {{damage}} sullo scafo.',
  },
  defence: {
    en: 'Struck {{side}}, with shields at {{shields}}: {{stop}}% protection. Energy spent: {{cost}}.',
    it: 'Colpi {{side}}, con scudi a {{shields}}: protezione {{stop}}%. Energia spesa: {{cost}}.',
  },
  targetDestroyed: { en: '{{target}} explodes.', it: '{{target}} esplode.' },
  shipLost: { en: '{{ship}} is destroyed.', it: '{{ship}} esplode.' },
  abandoned: {
    en: '{{ship}} is abandoned, and blows itself up.',
    it: '{{ship}} viene abbandonata e si autodistrugge.',
  },
  inPod: { en: 'The crew is safe in the escape pod.', it: 'L’equipaggio è in salvo sulla escape pod.' },
  rescued: {
    en: 'The crew of {{ship}} is given a cutter with half a tank.',
    it: 'L’equipaggio di {{ship}} riceve una lancia con metà energia.',
  },
} as const satisfies Phrases;
