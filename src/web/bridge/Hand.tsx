import type { ReactElement } from 'react';
import type { Part } from '../../rules/orders/order.ts';
import { useTranslation } from '../client/language.ts';
import { useAboard } from './context.ts';

export function Padlock({ shut }: Readonly<{ shut: boolean }>): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M5 11h14v10H5Z" fill={shut ? 'currentColor' : 'none'} />
      <path d={shut ? 'M8 11V7a4 4 0 0 1 8 0v4' : 'M8 11V6a4 4 0 0 1 8-1'} />
    </svg>
  );
}

/** C2: who last changed a part of the draft, and whether the commander has locked it. */
export function Hand({ part }: Readonly<{ part: Part }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { draft } = useAboard();
  const author = draft.changedBy[part];
  return (
    <span className="hand">
      {author && t(`terms.role.${author}`)}
      {draft.locked.includes(part) && (
        <>
          <Padlock shut />
          <span className="visually-hidden">{t('bridge.locked')}</span>
        </>
      )}
    </span>
  );
}
