import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';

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

type NumberProps = Field<number> & Readonly<{ min?: number; max: number; isDisabled?: boolean }>;

/** A whole number, typed or stepped. */
export function NumberField({ label, value, onChange, min = 0, max, isDisabled }: NumberProps): ReactElement {
  return (
    <Aria.NumberField
      className="field"
      value={value}
      onChange={(typed) => onChange(Number.isNaN(typed) ? value : typed)}
      minValue={min}
      maxValue={max}
      step={1}
      formatOptions={{ useGrouping: false }}
      isDisabled={isDisabled}
      isWheelDisabled
    >
      <Aria.Label className="caption">{label}</Aria.Label>
      <Aria.Group className="stepper">
        <Button slot="decrement" icon="minus" />
        <Aria.Input className="input" />
        <Button slot="increment" icon="plus" />
      </Aria.Group>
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
          <Aria.ToggleButton key={option.id} id={option.id} className="chip">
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
