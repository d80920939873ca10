import type { Language } from '../../rules/model/text.ts';
import { orderLine as en } from './en/order-line.ts';
import { orderLine as it } from './it/order-line.ts';

/** Apart from the namespaces, since an order may be typed in any language whatever the page's own. */
export const ORDER_LINE = { en, it } satisfies Record<Language, object>;
