/** A scenario in the making, kept by this browser. Each has a key of its own, so that none overwrites another. */
export type Draft = Readonly<{ id: string; title: string; file: string | null; text: string; changedAt: number }>;

const PREFIX = 'plancia.draft.';
const OPEN = 'plancia.openDraft';

/** What the browser refused to keep. It lasts until the page is closed. */
const unkept = new Map<string, Draft>();
let open: string | null = null;

/** A browser may refuse storage, or have no room left. */
function tried<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

function isDraft(value: unknown): value is Draft {
  return ['id', 'title', 'text'].every((key) => typeof Reflect.get(Object(value), key) === 'string');
}

function stored(key: string): Draft[] {
  const value = tried((): unknown => JSON.parse(localStorage.getItem(key) ?? ''));
  return isDraft(value) ? [value] : [];
}

/** The latest first. */
export function drafts(): Draft[] {
  const keys = tried(() => Object.keys(localStorage)) ?? [];
  const kept = keys.filter((key) => key.startsWith(PREFIX)).flatMap(stored);
  return [...kept.filter(({ id }) => !unkept.has(id)), ...unkept.values()].toSorted(
    (a, b) => b.changedAt - a.changedAt,
  );
}

export function keep(draft: Draft): void {
  if (tried(() => localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft))) === null) unkept.set(draft.id, draft);
  else unkept.delete(draft.id);
}

export function retitle(id: string, title: string): void {
  const draft = drafts().find((one) => one.id === id);
  if (draft && draft.title !== title) keep({ ...draft, title });
}

export function isKept({ id }: Draft): boolean {
  return !unkept.has(id);
}

export function hasUnkept(): boolean {
  return unkept.size > 0;
}

export function discard({ id }: Draft): void {
  unkept.delete(id);
  tried(() => localStorage.removeItem(PREFIX + id));
}

/** Makes it the one that this tab comes back to. */
export function resume(draft: Draft): Draft {
  open = draft.id;
  tried(() => sessionStorage.setItem(OPEN, draft.id));
  return draft;
}

/** Opens a text as a draft beside the others, or returns to the draft that holds just that. */
export function begin(saved: string, title: string, file: string | null = null): Draft {
  const text = saved.replace(/^\uFEFF+/, '').replaceAll(/\r\n?/g, '\n');
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const draft = drafts().find((one) => one.text === text) ?? { id, title, file, text, changedAt: Date.now() };
  keep(draft);
  return resume(draft);
}

export function beginBlank(title: string): Draft {
  return begin(`format: 1\ntitle: ${title}\nmap: { width: 20, height: 16 }\n\nships: []\n\nthings: []\n`, title);
}

export function lastOpen(): Draft | undefined {
  const id = open ?? tried(() => sessionStorage.getItem(OPEN));
  const all = drafts();
  return all.find((draft) => draft.id === id) ?? all[0];
}

/** Tells of what another tab writes in the same draft. */
export function watchDraft(id: string, onText: (text: string) => void): () => void {
  const hear = ({ key }: StorageEvent): void => {
    if (key === PREFIX + id) for (const { text } of stored(key)) onText(text);
  };
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}
