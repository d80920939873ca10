// Apart from the namespaces, since an order may be typed in any language whatever the page's own.
export { orderLine as en } from './en/order-line.ts';
export { orderLine as it } from './it/order-line.ts';
