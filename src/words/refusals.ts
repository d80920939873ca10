import type { Refusal } from '../rules/model/refusals.ts';
import { fill, type Translate } from './translate.ts';

export function refusalSentence(refusal: Refusal, t: Translate<'game'>): string {
  if (refusal.code === 'wrongKind') {
    return t(`orders.wrongKind.${refusal.deed}`, { kind: t(`terms.aKind.${refusal.kind}`) });
  }
  return fill(t, `refusals.${refusal.code}`, {
    ...refusal,
    ...('system' in refusal && { system: t(`terms.figure.${refusal.system}`) }),
    ...('part' in refusal && { part: t(`terms.part.${refusal.part}`) }),
  });
}
