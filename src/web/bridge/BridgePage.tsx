import type { ReactElement } from 'react';
import { Bridge } from './Bridge.tsx';

export default function BridgePage({ token }: Readonly<{ token: string }>): ReactElement {
  return (
    <div className="bridge-page">
      <Bridge token={token} />
    </div>
  );
}
