/** Each has a template in the page, in every language, since the phrases may be what is missing. */
type Trouble = 'missing' | 'broken';

/** A page that is drawn sooner than this needs no word. */
const LOADING_AFTER_MS = 2500;

export type Notices = Readonly<{
  isBlank: () => boolean;
  /** Tells of a trouble until `over` is called. */
  tell: (trouble: Trouble) => Readonly<{ over: () => void }>;
}>;

/** Says why the page is blank, whenever it is. Over a page that is drawn, a trouble gets only a strip. */
export function startNotices(root: Element, board: HTMLElement): Notices {
  const troubles = new Set<Readonly<{ trouble: Trouble }>>();
  const isBlank = (): boolean => !root.hasChildNodes();
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let shown: string | undefined = 'tooOld';

  function show(notice?: string): void {
    if (notice === shown) return;
    shown = notice;
    const template = document.querySelector<HTMLTemplateElement>(`template[data-notice=${notice}]`);
    board.replaceChildren(template?.content.cloneNode(true) ?? '');
  }

  function update(): void {
    const [first] = troubles;
    clearTimeout(waiting);
    show(first?.trouble);
    if (!first && isBlank()) waiting = setTimeout(show, LOADING_AFTER_MS, 'loading');
  }

  new MutationObserver(update).observe(root, { childList: true });
  update();
  return {
    isBlank,
    tell(trouble) {
      const told = { trouble };
      troubles.add(told);
      update();
      return {
        over() {
          troubles.delete(told);
          update();
        },
      };
    },
  };
}
