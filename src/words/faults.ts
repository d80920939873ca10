import type { ParseKeys } from 'i18next';
import type { Cause } from '../scenario/faults.ts';
import type { Translate } from './translator.ts';

/** Why a scenario is faulty and how to mend it. The caller shows the line. */
export function faultSentence(fault: Cause, t: Translate): string {
  const replace = {
    ...fault,
    ...('kind' in fault && { kind: t(`terms.aKind.${fault.kind}`) }),
    ...('kinds' in fault && { kinds: fault.kinds.map((kind) => t(`terms.aKind.${kind}`)).join(t('faults.or')) }),
    ...('expected' in fault && { expected: t(`faults.expected.${fault.expected}`) }),
  };
  // Without a default, i18next's types would ask each fault for the values of all the sentences.
  const sentence = t(`faults.cause.${fault.code}` satisfies ParseKeys, { replace, defaultValue: fault.code });
  const nearest = 'nearest' in fault && !('key' in fault) ? fault.nearest : null;
  return nearest === null ? sentence : `${sentence} ${t('faults.nearest', { nearest })}`;
}
