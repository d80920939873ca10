import type { Cause, Occasion } from '../scenario/faults.ts';
import { fill, type Translate } from './translate.ts';

/** In which of a scenario's games a fault shows. */
function occasionSentence({ crews, drawn }: Occasion, t: Translate<'editor'>): string {
  const numbers = new Intl.ListFormat(t.language, { type: 'disjunction' }).format(crews.map(String));
  const parts = [
    crews.length > 0 && t('faults.occasion.crews', { count: Math.max(...crews), numbers }),
    drawn.length > 0 && t('faults.occasion.drawn', { drawn: drawn.join(', ') }),
  ].filter(Boolean);
  return t(parts.length > 0 ? 'faults.occasion.some' : 'faults.occasion.rare', { games: parts.join(', ') });
}

/** Why a scenario is faulty and how to mend it. The caller shows the line. */
export function faultSentence(fault: Cause & Readonly<{ occasion?: Occasion }>, t: Translate<'editor'>): string {
  const values = {
    ...fault,
    ...('kind' in fault && { kind: t(`terms.aKind.${fault.kind}`) }),
    ...('kinds' in fault && { kinds: fault.kinds.map((kind) => t(`terms.aKind.${kind}`)).join(t('faults.or')) }),
    ...('expected' in fault && { expected: t(`faults.expected.${fault.expected}`) }),
  };
  const sentence = fill(t, `faults.cause.${fault.code}`, values);
  const nearest = 'nearest' in fault && !('key' in fault) ? fault.nearest : null;
  const occasion = fault.occasion && occasionSentence(fault.occasion, t);
  return [sentence, nearest !== null && t('faults.nearest', { nearest }), occasion].filter(Boolean).join(' ');
}
