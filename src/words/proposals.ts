import type { PartEdit } from '../rules/orders/draft.ts';
import type { Order } from '../rules/orders/order.ts';
import type { CrewView } from '../views/types.ts';
import { actionPhrase, movePhrase } from './orders.ts';
import type { Translate } from './translate.ts';

/** What these edits would change, with no full stop: `Come alongside Argo, salvage Argo`, or `Shields 0→3`. */
export function editsSentence(
  edits: readonly PartEdit[],
  orders: Readonly<{ before: Order; after: Order }>,
  view: CrewView,
  t: Translate<'game' | 'bridge'>,
): string {
  const { before, after } = orders;

  function phrase(edit: PartEdit): string {
    switch (edit.part) {
      case 'move':
        return movePhrase(after, view, t);
      case 'action':
        return edit.value ? actionPhrase(edit.value, view, t) : t('engineer.action.clear');
      case 'drive':
        return `${t('terms.part.drive')}: ${t(`terms.drive.${edit.value}`)}`;
      case 'facing':
        return `${t('terms.part.facing')}: ${t(edit.value ? `terms.facing.${edit.value}` : 'navigator.asCourse')}`;
      case 'cloak':
        return `${t('terms.part.cloak')}: ${t(edit.value ? 'terms.verdict.yes' : 'terms.verdict.no')}`;
      default:
        return t('orders.setting', {
          system: t(`terms.figure.${edit.part}`),
          from: before.power[edit.part],
          to: edit.value,
        });
    }
  }

  const sentence = edits.map(phrase).join(', ');
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
