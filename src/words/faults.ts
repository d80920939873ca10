import type { Cause } from '../scenario/faults.ts';
import { fill, type Translate } from './translate.ts';

/** Why a scenario is faulty and how to mend it. The caller shows the line. */
export function faultSentence(fault: Cause, t: Translate<'editor'>): string {
  const values = {
    ...fault,
    ...('kind' in fault && { kind: t(`terms.aKind.${fault.kind}`) }),
    ...('kinds' in fault && { kinds: fault.kinds.map((kind) => t(`terms.aKind.${kind}`)).join(t('faults.or')) }),
    ...('expected' in fault && { expected: t(`faults.expected.${fault.expected}`) }),
  };
  const sentence = fill(t, `faults.cause.${fault.code}`, values);
  const nearest = 'nearest' in fault && !('key' in fault) ? fault.nearest : null;
  return nearest === null ? sentence : `${sentence} ${t('faults.nearest', { nearest })}`;
}
