const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** HTML that is safe as it stands. */
export type Markup = Readonly<{ source: string }>;
type Part = Markup | string | number | readonly Markup[];

function sourceOf(part: Part): string {
  if (typeof part === 'number') return String(Math.round(part * 100) / 100);
  if (typeof part === 'string') return part.replaceAll(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);
  return 'source' in part ? part.source : part.map(sourceOf).join('');
}

/** A template in which every string is escaped, so an author's text stays text. */
export function markup(strings: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return { source: String.raw({ raw: strings }, ...parts.map(sourceOf)) };
}
