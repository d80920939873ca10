import type { ReactElement } from 'react';
import { actionOptions } from '../../../instruments/plans.ts';
import { sameItem } from '../../../rules/ship/cargo.ts';
import type { DealView } from '../../../views/bargain-types.ts';
import { nameOf } from '../../../words/names.ts';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { OptionButtons, WhyNot } from '../Options.tsx';

/** The actions that would keep a promise, each a tap from the draft. */
export function Keeping({ deal: { peer, ours } }: Readonly<{ deal: DealView }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, draft } = useAboard();
  const contact = view.sheet.contacts.find(({ id }) => id === peer.id);
  if (!contact) return <p className="hint">{t('radio.bargain.outOfSight', { name: nameOf(peer, t) })}</p>;
  const { energy, item: owed } = ours.left;
  const options = actionOptions(view, draft, contact).filter(({ deed, item }) =>
    item === undefined ? deed === 'give' && energy > 0 : owed !== null && sameItem(item, owed),
  );
  return (
    <>
      <div className="options">
        <OptionButtons options={options} />
      </div>
      <WhyNot options={options} />
    </>
  );
}
