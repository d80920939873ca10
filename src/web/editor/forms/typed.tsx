import { type ChangeEvent, type ReactElement, useRef, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import { LANGUAGE_NAMES, textLanguageFor } from '../../../rules/model/text.ts';
import type { Path } from '../../../scenario/faults.ts';
import { inWords } from '../../../scenario/fields.ts';
import { isKeyed, type Spot, under, written } from '../../../scenario/spots.ts';
import { spellingsOf } from '../../../scenario/variety/signs.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { useBench } from '../bench.ts';
import { quoted } from '../grammar/dropped.ts';
import { askingFor, idAfter, idFollowing, objectionTo, renaming } from '../grammar/names.ts';
import { drawSigns } from '../grammar/signs.ts';
import { samePath } from '../text/reading.ts';
import { type FieldProps, Labelled, useLabel, type Wiring, writing } from './Labelled.tsx';

type Typed = ChangeEvent<HTMLInputElement | HTMLTextAreaElement>;
type Typing = Readonly<{ value: string; onChange: (event: Typed) => void; onBlur: () => void }>;

/** A key that is emptied stays until the field is left, so that retyping a value keeps its place and its comment. */
function useTyping({ spot, clears }: FieldProps, read: (typed: string) => string | number = String): Typing {
  const { change } = useBench();
  const emptied = useRef(false);
  return {
    value: written(spot),
    onChange({ target: { value } }) {
      emptied.current = value.trim() === '';
      change([{ set: spot.path, to: read(value) }], spot.path);
    },
    onBlur() {
      if (emptied.current && clears && written(spot).trim() === '') change([{ remove: clears }], spot.path);
      emptied.current = false;
    },
  };
}

export function NumberInput(props: FieldProps<'number'>): ReactElement {
  const { usual, least } = props.field;
  const { root } = useBench().reading;
  const typing = useTyping(props, (typed) => (/^(0|-?[1-9]\d{0,8})$/.test(typed) ? Number(typed) : typed));
  const hint = typeof usual === 'function' ? usual(props.spot, root) : usual;
  return (
    <Labelled {...props}>
      {(wiring) => (
        <input
          {...wiring}
          {...typing}
          inputMode={least < 0 ? 'text' : 'numeric'}
          placeholder={hint === undefined ? hint : inWords(hint)}
        />
      )}
    </Labelled>
  );
}

/** Hands the field to the map, where the next tap fills it in. */
export function PickButton(props: FieldProps): ReactElement {
  const { t } = useTranslation('editor');
  const { errand, setErrand } = useBench();
  const { path } = props.spot;
  const label = useLabel(props);
  const picking = errand !== null && 'path' in errand && samePath(errand.path, path);
  return (
    <Button
      icon="chart"
      tone={picking ? 'primary' : 'plain'}
      aria-label={t('editor.form.pick', { label })}
      onPress={() => setErrand(picking ? null : { path, label, takesThings: props.field.type === 'target' })}
    />
  );
}

export function CellInput(props: FieldProps<'cell'>): ReactElement {
  const typing = useTyping(props, (typed) => (typed.startsWith('$') ? typed : typed.toUpperCase()));
  const signs = drawSigns(useBench().reading, props.spot.path);
  return (
    <Labelled {...props}>
      {(wiring) => (
        <>
          <input
            {...wiring}
            {...typing}
            spellCheck={false}
            list={signs.length > 0 ? `${wiring.id}-signs` : undefined}
          />
          <datalist id={`${wiring.id}-signs`}>
            {signs.map((sign) => (
              <option key={sign}>{sign}</option>
            ))}
          </datalist>
          <PickButton {...props} />
        </>
      )}
    </Labelled>
  );
}

/** Each keystroke renames whatever refers to it too. An id that cannot be is held back, with the reason. */
export function IdInput(props: FieldProps<'id'>): ReactElement {
  const { t } = useTranslation('editor');
  const { reading, change } = useBench();
  const { field, spot, clears } = props;
  const [held, setHeld] = useState<string | null>(null);
  const objection = held?.trim() ? objectionTo(reading, field.realm, spot.path, held) : null;

  function onChange({ target: { value } }: Typed): void {
    const refused = value.trim() === '' || objectionTo(reading, field.realm, spot.path, value) !== null;
    setHeld(refused ? value : null);
    if (!refused) change(renaming(reading, field.realm, spot, value), spot.path);
  }

  function onBlur(): void {
    if (held?.trim() === '' && clears) change([{ remove: clears }], spot.path);
    setHeld(null);
  }

  return (
    <Labelled {...props} objection={objection && t(`editor.form.${objection}`)}>
      {(wiring) => <input {...wiring} value={held ?? written(spot)} {...{ onChange, onBlur }} spellCheck={false} />}
    </Labelled>
  );
}

type WordsProps = FieldProps<'text'> &
  Readonly<{ item: Spot; input: Partial<Wiring> & { lang?: string; 'aria-label'?: string } }>;

function Words({ item, input, ...props }: WordsProps): ReactElement {
  const { reading, change } = useBench();
  const { field, spot } = props;
  const typing = useTyping(props);
  // Found once, on entering: halfway through, an item's name may be empty or another's.
  const followers = useRef<readonly Path[]>([]);
  const following = field.isItem && {
    onFocus: () => void (followers.current = askingFor(reading, item, spot)),
    onChange({ target: { value: to } }: Typed): void {
      const changes = [spot.path, ...followers.current].map((path) => ({ set: path, to }));
      change(changes, spot.path);
    },
  };
  // The id takes the name once the name is whole, so that the file and its signs say Orsa where the author does.
  const id = useRef<Readonly<{ path: Path | null; name: string }> | null>(null);
  const naming = {
    onFocusCapture: (): void => void (id.current = { path: idFollowing(reading, item), name: written(spot) }),
    onBlurCapture(): void {
      const { path, name } = id.current ?? {};
      const changes = path && name !== written(spot) ? idAfter(reading, path, written(spot)) : [];
      if (changes.length > 0) change(changes, spot.path);
    },
  };
  const Input = field.rows ? 'textarea' : 'input';
  return <Input {...input} {...typing} {...following} {...naming} rows={field.rows} />;
}

/** One text for everyone, or one in each language. */
export function TextInput(props: FieldProps<'text'>): ReactElement {
  const { t } = useTranslation('editor');
  const { revise, language } = useBench();
  const { spot } = props;
  const label = useLabel(props);
  const both = isKeyed(spot.value);

  function toggle(): void {
    const words = both
      ? written(under(spot, textLanguageFor(language))) || (spellingsOf(spot).map(written).find(Boolean) ?? '')
      : written(spot);
    const others = spellingsOf(spot)
      .map(written)
      .filter((spelling) => spelling !== words && spelling.trim() !== '');
    revise(() => ({
      changes: writing(props, both ? words : { it: words, en: words }),
      dropped: others.map((spelling) => `${label}: ${quoted(spelling)}`),
    }));
  }

  return (
    <Labelled {...props}>
      {(wiring) => (
        <>
          {both ? (
            <div className="tongues">
              {(['it', 'en'] as const).map((lang) => (
                <div key={lang} data-lang={lang}>
                  <Words
                    {...props}
                    item={spot}
                    spot={under(spot, lang)}
                    clears={null}
                    input={{
                      ...wiring,
                      id: lang === 'it' ? wiring.id : undefined,
                      lang,
                      'aria-label': `${label} (${LANGUAGE_NAMES[lang]})`,
                    }}
                  />
                </div>
              ))}
            </div>
          ) : (
            <Words {...props} item={spot} input={wiring} />
          )}
          <ToggleButton
            className="both"
            isSelected={both}
            onChange={toggle}
            aria-label={t('editor.form.both', { label })}
          >
            <span aria-hidden="true" title={t('editor.form.both', { label })}>
              IT EN
            </span>
          </ToggleButton>
        </>
      )}
    </Labelled>
  );
}
