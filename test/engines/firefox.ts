import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { type Engine, hear, launch } from './driver.ts';

const HOST = 'plancia.test';

const PREFERENCES = {
  'network.dns.localDomains': HOST,
  // Nothing that Firefox asks for of its own accord leaves the machine.
  'network.dns.forceResolve': '127.0.0.1',
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'dom.security.https_first': false,
  'dom.w3c_touch_events.enabled': 1,
  'intl.accept_languages': 'en-GB',
  // Without a graphics card, every sweep of every radar is drawn by the processor.
  'ui.prefersReducedMotion': 1,
};

/** Over WebDriver BiDi, which Firefox speaks with no driver in between. `FIREFOX_PATH` names another Firefox. */
export const firefox: Engine = async (viewport, folder, atEnd) => {
  const lines = Object.entries(PREFERENCES).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`);
  writeFileSync(join(folder, 'user.js'), lines.join('\n'));
  const args = ['--headless', '--no-remote', '--profile', folder, '--remote-debugging-port', '0', 'about:blank'];
  const { said, stop } = await launch(process.env.FIREFOX_PATH ?? 'firefox-esr', args, { HOME: folder });
  atEnd(stop);
  const socket = new WebSocket(`${await hear(said, /BiDi listening on (ws:\S+)\s/)}/session`);
  await once(socket, 'open');
  atEnd(async () => socket.terminate());

  let asked = 0;
  socket.on('message', (text: Buffer) => {
    const answer = JSON.parse(text.toString());
    socket.emit(`answer ${answer.id}`, answer);
  });
  async function ask(method: string, params: object) {
    const id = ++asked;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ result, error, message }] = await once(socket, `answer ${id}`);
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  await ask('session.new', { capabilities: {} });
  const { context } = await ask('browsingContext.create', { type: 'tab' });
  await ask('browsingContext.setViewport', { context, viewport });
  return {
    host: HOST,
    pointer: 'touch',
    goTo: (url) => ask('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(expression) {
      const answer = await ask('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.text);
      return answer.result.value;
    },
    perform: (actions) => ask('input.performActions', { context, actions }),
    screenshot: async () => (await ask('browsingContext.captureScreenshot', { context })).data,
  };
};
