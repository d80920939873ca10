import { type MouseEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import type { Language } from '../../rules/model/text.ts';
import { useTranslation } from '../client/language.ts';
import { useOnDemand } from '../client/useOnDemand.ts';
import { Choice } from '../ui/fields.tsx';
import { LanguageSwitch } from '../ui/switches.tsx';
import { type Guide, type GuidePage, GUIDES } from './page.ts';
import './guide.css';

const SOURCES = import.meta.glob<GuidePage>('../../../docs/**/{masters-guide,paper,rules}.md', { import: 'default' });

/** A language with no guides of its own has the English ones. */
function sourceOf(guide: Guide, language: Language): () => Promise<GuidePage> {
  const source = SOURCES[`../../../docs/${language}/${guide}.md`] ?? SOURCES[`../../../docs/${guide}.md`];
  if (!source) throw new Error(`The guide ${guide} was not built.`);
  return source;
}

type Place = Readonly<{ guide: Guide; section: string }>;

export default function Reader({ first }: Readonly<{ first: Guide }>): ReactElement {
  const { t } = useTranslation();
  const [place, goTo] = useState<Place>({ guide: first, section: '' });
  const page = useOnDemand(sourceOf(place.guide, t.language));
  const body = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const heading = page && place.section ? document.getElementById(`guide-${place.section}`) : null;
    body.current?.scrollTo(0, 0);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }, [page, place]);

  /** The address's fragment is where a page's secret arrives, so a link must not change it. */
  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const guide = GUIDES.find((one) => one === link?.dataset.guide);
    if (!link || !guide) return;
    event.preventDefault();
    goTo({ guide, section: link.dataset.section ?? '' });
  }

  return (
    <div className="guide">
      <div className="guide-head">
        <Choice
          hideLabel
          label={t('learning.guide.title')}
          value={place.guide}
          options={GUIDES.map((id) => ({ id, label: t(`learning.guide.${id}`) }))}
          onChange={(guide) => goTo({ guide, section: '' })}
        />
        <LanguageSwitch />
      </div>
      <div ref={body} className="guide-body" role="presentation" onClick={follow}>
        {page ? (
          <>
            <nav aria-label={t('learning.guide.contents')}>
              {page.contents.map(({ section, title }) => (
                <a key={section} href={`#guide-${section}`} data-guide={place.guide} data-section={section}>
                  {title}
                </a>
              ))}
            </nav>
            <article
              id="guide-"
              tabIndex={-1}
              aria-label={t(`learning.guide.${place.guide}`)}
              // oxlint-disable-next-line react/no-danger -- made at build time, from the project's own Markdown
              dangerouslySetInnerHTML={{ __html: page.html }}
            />
          </>
        ) : (
          <p className="dim">{t('ui.connecting')}</p>
        )}
      </div>
    </div>
  );
}
