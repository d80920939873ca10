import type { ReactElement, ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps, Link } from 'react-aria-components';
import { Icon, type IconName } from './Icon.tsx';

type Look = Readonly<{
  /** `primary` is the one main button; `warn` is for what cannot be taken back. */
  tone?: 'plain' | 'primary' | 'quiet' | 'warn';
  icon?: IconName;
  className?: string;
  children?: ReactNode;
}>;

/**
 * With an icon and no children, give it an `aria-label`. `isPending` is kept from React Aria, which would announce it
 * by a hidden image that borrows the button's name, and so has none once the button has gone.
 */
export function Button(props: Look & Omit<ButtonProps, keyof Look>): ReactElement {
  const { tone = 'plain', icon, className = '', children, isPending, ...rest } = props;
  const pending = isPending && ({ 'aria-disabled': true, type: 'button', onPress: undefined } as const);
  return (
    <AriaButton
      {...rest}
      {...pending}
      className={`button ${className}`}
      data-tone={tone}
      data-icon-only={!children || undefined}
    >
      {icon && <Icon name={icon} />}
      {children}
    </AriaButton>
  );
}

export function LinkButton(
  props: Look & Readonly<{ href: string; target?: '_blank'; 'aria-label'?: string }>,
): ReactElement {
  const { tone = 'plain', icon, className = '', children, ...rest } = props;
  return (
    <Link {...rest} className={`button ${className}`} data-tone={tone}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
