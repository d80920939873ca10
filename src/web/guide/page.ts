export const GUIDES = ['masters-guide', 'paper', 'rules'] as const;
export type Guide = (typeof GUIDES)[number];

/** What `scripts/guides.js` makes of a guide's Markdown. */
export type GuidePage = Readonly<{ html: string; contents: readonly Readonly<{ section: string; title: string }>[] }>;
