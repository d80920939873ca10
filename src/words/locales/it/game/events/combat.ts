import type { Translation } from '../../../../phrases.ts';
import type { combat as english } from '../../../en/game/events/combat.ts';

export const combat: Translation<typeof english> = {
  unseen: 'una nave non rilevata',
  unseenAt: 'una nave non rilevata in {{at}}',
  fired: '{{ship}} fa fuoco su {{target}} con {{shots}}: {{outcome}}.',
  firedBack: '{{ship}} risponde a {{target}} con {{shots}}: {{outcome}}.',
  firedHits: '{{hits}} a segno, di cui {{damage}} oltre gli scudi',
  struckHits: '{{hits}} a segno, di cui {{damage}} sullo scafo',
  missed: 'nessun colpo a segno',
  aim: 'Mira {{aim}}% (distanza {{distance}}, velocità relativa {{relativeSpeed}}, bersaglio {{side}}, capacità di combattimento {{skill}}). Energia spesa: {{cost}}.',
  struck: '{{by}} fa fuoco su {{ship}} con {{shots}}: {{outcome}}.',
  struckBack: '{{by}} risponde con {{shots}}: {{outcome}}.',
  defence: 'Colpi {{side}}, con scudi a {{shields}}: protezione {{stop}}%. Energia spesa: {{cost}}.',
  targetDestroyed: '{{target}} esplode.',
  shipLost: '{{ship}} esplode.',
  abandoned: 'L’equipaggio abbandona {{ship}}, che si autodistrugge.',
  inPod: 'L’equipaggio è in salvo nell’escape pod.',
  rescued: 'L’equipaggio di {{ship}} riceve una nuova nave: una lancia.',
};
