import type { ReactElement } from 'react';

type Props = Readonly<{
  label: string;
  value: string;
  options: readonly Readonly<{ id: string; label: string }>[];
  onChange: (id: string) => void;
}>;

/** One of too many for chips, beside its label. */
export function Picker({ label, value, options, onChange }: Props): ReactElement {
  return (
    <label className="picker">
      <span>{label}</span>
      <select className="input" value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
