import type { ReactElement } from 'react';
import { changedParts } from '../../../rules/orders/draft.ts';
import { type Order, type Part, PARTS } from '../../../rules/orders/order.ts';
import type { Quote } from '../../../rules/orders/quote.ts';
import { cellName } from '../../../rules/model/space.ts';
import { actionName } from '../../../words/orders.ts';
import type { Translate } from '../../../words/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { Padlock } from '../Hand.tsx';
import { NotInForce } from '../NotInForce.tsx';

const NOTHING = '–';

function setting(part: Part, order: Order, quote: Quote, t: Translate<'game'>): string {
  const { action } = order;
  switch (part) {
    case 'move':
      return order.move ? cellName(quote.arrival.at) : NOTHING;
    case 'drive':
      return t(`terms.drive.${order.drive ?? 'warp'}`);
    case 'facing':
      return order.facing ? t(`terms.facing.${order.facing}`) : NOTHING;
    case 'cloak':
      return t(order.cloak ? 'terms.verdict.yes' : 'terms.verdict.no');
    case 'action':
      return action ? actionName(action, t) : NOTHING;
    default:
      return String(order.power[part]);
  }
}

/** C2: each part of the order, who last changed it, and the commander's lock on it. */
export function Parts(): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, draft, order, quote, inCommand, connected, edit } = useAboard();
  const { power, drive, cloaked: cloak } = view.ship;
  const changed = changedParts(order, view.ship);
  return (
    <ul className="parts">
      {PARTS.map((part) => {
        const locked = draft.locked.includes(part);
        const author = draft.changedBy[part];
        const drafted = changed.includes(part);
        const now = setting(part, { power, drive, cloak }, quote, t);
        const name = t(`terms.part.${part}`);
        return (
          <li key={part} data-part={part} data-drafted={drafted || undefined}>
            <p>
              <span className="caption">{name}</span> <b>{setting(part, order, quote, t)}</b>{' '}
              {drafted && now !== NOTHING && <NotInForce now={now} />}{' '}
              <span className="hand">{author && t(`terms.role.${author}`)}</span>
            </p>
            <Button
              tone="quiet"
              aria-label={t('commander.lock', { name })}
              aria-pressed={locked}
              isDisabled={!inCommand || !connected}
              onPress={() => edit({ type: 'lock', part, locked: !locked })}
            >
              <Padlock shut={locked} />
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
