import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@playwright/test';
import { type Engine, hear, launch } from './driver.ts';

const WITHOUT_A_DESKTOP = {
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_DISABLE_DMABUF_RENDERER: '1',
  NO_AT_BRIDGE: '1',
  GIO_USE_PROXY_RESOLVER: 'dummy',
  GDK_BACKEND: 'x11',
  LC_ALL: 'C.UTF-8',
};

/** A screenshot waits for the next repaint, which a still page never makes. */
const REPAINT = `document.documentElement.animate({ backgroundColor: ['#050a14', '#050a15'] }, 3000)`;

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** WebKitGTK over classic WebDriver, on a screen of its own. Its window is never under 447 pixels wide. */
export const webkit: Engine = async (size, folder, atEnd) => {
  const screen = await launch('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp']);
  atEnd(screen.stop);
  const port = await freePort();
  const { stop } = await launch('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    ...WITHOUT_A_DESKTOP,
    DISPLAY: `:${await hear(screen.said, /^(\d+)\n/m)}`,
    HOME: folder,
  });
  atEnd(stop);

  async function ask(path: string, body?: object) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => ask('/status')).toPass();
  const { sessionId } = await ask('/session', { capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } } });
  const session = `/session/${sessionId}`;
  const run = (script: string) => ask(`${session}/execute/sync`, { script, args: [] });
  await ask(`${session}/window/rect`, { x: 0, y: 0, ...size });
  return {
    // WebKit has no setting for host names. This is loopback too, but it does not take it for a secure origin.
    host: '[::ffff:127.0.0.1]',
    pointer: 'mouse',
    goTo: (url) => ask(`${session}/url`, { url }),
    evaluate: (expression) => run(`return ${expression}`),
    perform: (actions) => ask(`${session}/actions`, { actions }),
    screenshot: () => run(REPAINT).then(() => ask(`${session}/screenshot`)),
  };
};
