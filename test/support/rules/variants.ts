import { variantsIn } from '../variants.ts';

const variants = variantsIn('rules/model/news.ts', 'rules/model/refusals.ts', 'rules/model/commands.ts');

export const NEWS_TYPES = variants('News', 'type');
export const REFUSAL_CODES = variants('Refusal', 'code');
export const COMMAND_TYPES = {
  ship: variants('ShipCommand', 'type'),
  master: variants('MasterCommand', 'type'),
  clock: variants('ClockCommand', 'type'),
};
