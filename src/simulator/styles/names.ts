export const STYLE_NAMES = ['racer', 'brawler', 'hider'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];
