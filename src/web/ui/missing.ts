import { offline } from '../client/http.ts';
import { toast } from './Toasts.tsx';

/** For a press whose code or phrases did not come. A reload brings them, unless the laptop is out of reach. */
export async function reloadOrExcuse(): Promise<void> {
  if (!(await window.rescue?.reload())) toast(offline().message, 'warn');
}
