import type { ReactElement } from 'react';
import type { SheetLines } from '../../order-line/sheet.ts';
import { useTranslation } from '../client/language.ts';

/** Set out in the order of the printed sheet, to be copied onto it. */
export function Sheet({ lines, practice }: Readonly<{ lines: SheetLines; practice: boolean }>): ReactElement {
  const { t } = useTranslation('desk');
  const title = t(`terms.sheet.${lines.colour}`);
  const parts = {
    contacts: lines.contacts.length > 0 ? lines.contacts : [t('sheet.empty')],
    news: lines.news,
    mission: lines.mission,
  };
  return (
    <section className="desk-sheet" data-colour={lines.colour} aria-label={title}>
      <h2>
        <span>{title}</span> <span>{practice ? t('desk.practice') : t('terms.round', { round: lines.round })}</span>
      </h2>
      <p className="desk-place">{lines.place}</p>
      <dl>
        {lines.figures.map(({ name, value }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {(['contacts', 'news', 'mission'] as const).map(
        (part) =>
          parts[part].length > 0 && (
            <div key={part}>
              <h3>{t(`sheet.${part}`)}</h3>
              <ul>
                {parts[part].map((line, index) => (
                  <li key={index}>{line}</li>
                ))}
              </ul>
            </div>
          ),
      )}
    </section>
  );
}
