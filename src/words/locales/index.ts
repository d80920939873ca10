export { phrases as en } from './en/index.ts';
export { phrases as it } from './it/index.ts';
