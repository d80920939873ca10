import type { ReactElement } from 'react';
import { Intercom } from '../intercom/Intercom.tsx';
import { Bridge } from './Bridge.tsx';

export default function BridgePage({ token }: Readonly<{ token: string }>): ReactElement {
  return (
    <div className="bridge-page">
      <Intercom token={token}>
        <Bridge token={token} />
      </Intercom>
    </div>
  );
}
