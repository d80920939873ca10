import { type ReactElement, type ReactNode, useState } from 'react';
import * as Aria from 'react-aria-components';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';
import { useTranslation } from '../client/language.ts';

type Field<Value> = Readonly<{ label: string; value: Value; onChange: (value: Value) => void }>;

type TextProps = Field<string> &
  Omit<Aria.TextFieldProps, 'className' | 'children'> &
  Readonly<{
    /** Shows the label as the placeholder instead. */
    compact?: boolean;
    rows?: number;
    hint?: string;
    error?: string | null;
    className?: string;
  }>;

export function TextField({ label, compact, rows, hint, error, className = '', ...rest }: TextProps): ReactElement {
  const input = { className: 'input', placeholder: compact ? label : undefined };
  return (
    <Aria.TextField
      autoComplete="off"
      validationBehavior="aria"
      {...rest}
      className={`field ${className}`}
      isInvalid={Boolean(error)}
    >
      <Aria.Label className={compact ? 'visually-hidden' : 'caption'}>{label}</Aria.Label>
      {rows ? <Aria.TextArea {...input} rows={rows} /> : <Aria.Input {...input} />}
      {hint && (
        <Aria.Text slot="description" className="field-hint">
          {hint}
        </Aria.Text>
      )}
      <Aria.FieldError className="field-error">{error}</Aria.FieldError>
    </Aria.TextField>
  );
}

type NumberProps = Field<number> &
  Readonly<{
    min?: number;
    max: number;
    /** How far past `max` a number may be typed, where something else will say what is wrong with it. */
    maxTyped?: number;
    /** What the buttons add or take. Any whole number may be typed. */
    step?: number;
    isDisabled?: boolean;
  }>;

/** While the field is being typed in: the value it had, the number in the box, and what was made of that number. */
type Typing = Readonly<{ before: number; shown: number; reported: number }>;

/** A whole number, typed or stepped. Each keystroke is reported, so the next tap never acts on an older number. */
export function NumberField(props: NumberProps): ReactElement {
  const { label, value, onChange, min = 0, max, maxTyped = max, step = 1, isDisabled } = props;
  const { t } = useTranslation();
  const [lastTyping, setTyping] = useState<Typing | null>(null);
  const typing = lastTyping?.reported === value ? lastTyping : null;
  const shown = typing?.shown ?? value;
  const inRange = (number: number): number => Math.max(min, Math.min(maxTyped, number));

  function report(number: number): void {
    if (number !== value) onChange(number);
  }

  function type(text: string): void {
    const before = typing?.before ?? value;
    const typed = Number.parseInt(text.replace('−', '-'), 10);
    // An empty box means what the field had. A number out of range stays in the box, since it may be half typed.
    const reported = Number.isNaN(typed) ? before : inRange(typed);
    setTyping({ before, shown: Number.isNaN(typed) ? shown : typed, reported });
    report(reported);
  }

  function settle(number: number): void {
    setTyping(null);
    if (!Number.isNaN(number)) report(inRange(number));
  }

  const outOfRange = typing !== null && shown !== inRange(shown);
  return (
    <Aria.NumberField
      className="field"
      value={shown}
      onChange={settle}
      onBlur={() => setTyping(null)}
      minValue={min}
      maxValue={max}
      step={step}
      commitBehavior="validate"
      validationBehavior="aria"
      isInvalid={outOfRange}
      formatOptions={{ useGrouping: false, maximumFractionDigits: 0 }}
      isDisabled={isDisabled}
      isWheelDisabled
    >
      <Aria.Label className="caption">{label}</Aria.Label>
      <Aria.Group className="stepper">
        <Button slot="decrement" icon="minus" />
        <Aria.Input className="input" placeholder={String(value)} onChange={({ target }) => type(target.value)} />
        <Button slot="increment" icon="plus" />
      </Aria.Group>
      <Aria.FieldError className="field-error">{t('ui.countsAs', { value, min, max: maxTyped })}</Aria.FieldError>
    </Aria.NumberField>
  );
}

type ChoiceProps<Id> = Field<Id> &
  Readonly<{ options: readonly Readonly<{ id: Id; label: string }>[]; hideLabel?: boolean; isDisabled?: boolean }>;

/** One of a few, all in sight: a radio group. */
export function Choice<Id extends string>(props: ChoiceProps<Id>): ReactElement {
  const { label, value, onChange, options, hideLabel, isDisabled } = props;
  return (
    <div className="field">
      {!hideLabel && <span className="caption">{label}</span>}
      <Aria.ToggleButtonGroup
        className="chips"
        aria-label={label}
        disallowEmptySelection
        isDisabled={isDisabled}
        selectedKeys={[value]}
        onSelectionChange={(keys) => onChange(options.find((option) => keys.has(option.id))?.id ?? value)}
      >
        {options.map((option) => (
          <Aria.ToggleButton key={option.id} id={option.id} className="chip" data-option={option.id}>
            {option.label}
          </Aria.ToggleButton>
        ))}
      </Aria.ToggleButtonGroup>
    </div>
  );
}

type CheckProps = Readonly<{ checked: boolean; onChange: (checked: boolean) => void; children: ReactNode }>;

export function Checkbox({ checked, onChange, children }: CheckProps): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span className="check-box">
        <Icon name="check" />
      </span>
      <span>{children}</span>
    </label>
  );
}
