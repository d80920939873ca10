import { type ReactElement, useState } from 'react';
import { CODE_LENGTH } from '../../protocol/limits.ts';
import { Button } from '../ui/Button.tsx';
import emblem from '../ui/emblem.svg';
import { TextField } from '../ui/fields.tsx';
import { useTranslation } from '../client/language.ts';
import { navigate } from '../client/navigation.ts';

function tidied(typed: string): string {
  return typed
    .toUpperCase()
    .replaceAll(/[^A-Z\d]/g, '')
    .slice(0, CODE_LENGTH);
}

export function CodeForm({ tried, error }: Readonly<{ tried: string; error: string | null }>): ReactElement {
  const { t } = useTranslation();
  const [code, setCode] = useState(tidied(tried));
  const [short, setShort] = useState(false);
  const standing = code === tidied(tried) ? error : null;

  return (
    <form
      className="stack code-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (code.length < CODE_LENGTH) setShort(true);
        else navigate(`/join#${code}`);
      }}
    >
      <img src={emblem} alt="" width={96} height={96} />
      <h1>{t('lobby.code.title')}</h1>
      <p className="dim">{t('lobby.code.lead')}</p>
      <TextField
        label={t('lobby.code.label')}
        value={code}
        onChange={(typed) => {
          setCode(tidied(typed));
          setShort(false);
        }}
        error={short ? t('lobby.code.short', { length: CODE_LENGTH }) : standing}
        autoCorrect="off"
        spellCheck="false"
        enterKeyHint="go"
      />
      <Button type="submit" tone="primary">
        {t('lobby.code.find')}
      </Button>
      <p className="field-hint">{t('ui.noInternet')}</p>
    </form>
  );
}
