import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Fetch, io, NodeWebSocket } from 'socket.io-client';
import {
  ALL_ROOMS,
  FRAME_BYTES,
  FRAME_SAMPLES,
  MOST_FRAMES_UNDER_WAY,
  SAMPLE_RATE,
  VOICE_PATH,
} from '../../../dist/protocol/voice.js';
import { translator } from '../../../dist/words/translator.js';
import { afterUpdate, heldBy } from '../../../dist/words/updates.js';
import { inScratchFolder, percentile } from '../common.js';
import { nextOrder } from '../game.js';
import { scenarioFor, startPlancia } from '../plancia.js';
import { openRelay } from './relay.js';

const CREWS = 8;
const ROLES = ['commander', 'navigator', 'engineer', 'science', 'tactical'];
const ROUNDS = 25;
const BITS_A_SECOND = 1e6;
const TRIES = 5;
const QUIET_MS = 1500;
const FRAME_MS = (1000 * FRAME_SAMPLES) / SAMPLE_RATE;
/** Voice must not make way for orders by going missing, or by coming late. */
const VOICE_AIM = { share: 0.99, seconds: 0.5 };
/** As a page connects, with headers as long as a phone's. */
const AS_A_PAGE = {
  transports: [Fetch, NodeWebSocket],
  extraHeaders: { 'user-agent': 'x'.repeat(300) },
  forceNew: true,
  reconnectionDelay: 250,
  reconnectionDelayMax: 500,
};

function phoneOf(url, seat) {
  const phone = { ...seat, held: { view: null, log: [] }, heardAt: 0, drops: 0, delays: [] };
  const auth = (give) => give({ token: seat.token, language: 'it', held: heldBy(phone.held) });
  phone.link = io(url, { ...AS_A_PAGE, auth });
  phone.voice = io(url, { ...AS_A_PAGE, path: VOICE_PATH, auth: { token: seat.token } });
  phone.voice.on('frame', (_channel, _voice, frame, received) => {
    received();
    phone.delays.push(performance.now() - Buffer.from(frame).readDoubleLE());
  });
  phone.link.on('disconnect', () => phone.drops++);
  phone.link.on('update', (update) => {
    phone.held = afterUpdate(phone.held, update, translator('it'));
    phone.heardAt = performance.now();
  });
  return phone;
}

/**
 * Talks as a page does, until the returned function is called, which answers how many frames there were. Opus at a
 * constant rate is so many bytes that do not compress; these begin with the time at which they were spoken.
 */
function talk(voice, channel) {
  let [spoken, underWay] = [0, 0];
  voice.emit('talk', channel);
  const talking = setInterval(() => {
    spoken++;
    if (underWay >= MOST_FRAMES_UNDER_WAY) return;
    const frame = randomBytes(FRAME_BYTES);
    frame.writeDoubleLE(performance.now());
    underWay++;
    voice.emit('frame', frame, () => underWay--);
  }, FRAME_MS);
  return () => {
    clearInterval(talking);
    voice.emit('talk', null);
    return spoken;
  };
}

async function lateGame(server) {
  const game = await server.post(server.hostToken, '/api/games', { scenario: scenarioFor(CREWS), seed: 1 });
  const seats = [];
  for (const [ship, code] of Object.entries(game.joinCodes)) {
    for (const role of ROLES) seats.push({ ship, ...(await server.post('', '/api/join', { code, roles: [role] })) });
  }
  let commands = 0;
  const give = (token, command) => server.post(token, '/api/commands', { id: String(++commands), ...command });
  const master = (command) => give(game.masterToken, command);
  const onTurn = async () => {
    const { turn } = await server.get(game.masterToken, '/api/view');
    const { token } = seats.find(({ ship }) => ship === turn.ship);
    const order = nextOrder(await server.get(token, '/api/view'));
    return { token, order };
  };
  await master({ type: 'start' });
  for (let n = 0; n < CREWS * ROUNDS; n++) {
    await onTurn().then(({ token, order }) => give(token, order));
    // Any faster, and the Master's token would use up its allowance of requests.
    await sleep(20);
  }
  return { seats, master, give, onTurn, masterToken: game.masterToken };
}

async function measure(server, relay, { seats, master, give, onTurn, masterToken }) {
  const phones = seats.map((seat) => phoneOf(relay.url, seat));
  const lastHeard = () => Math.max(...phones.map(({ heardAt }) => heardAt));
  const drops = () => phones.reduce((sum, phone) => sum + phone.drops, 0);
  async function quiet() {
    do await sleep(QUIET_MS / 3);
    while (performance.now() - lastHeard() < QUIET_MS || phones.some(({ link }) => !link.connected));
  }
  const shown = ({ view: { turn, ...view }, log }) => [
    turn?.id,
    view.ship,
    view.seats,
    log.map(({ undone }) => !undone),
  ];
  async function checkCurrent() {
    for (const { token, held } of phones) {
      const truth = { view: await server.get(token, '/api/view'), log: (await server.get(token, '/api/log')).events };
      if (!isDeepStrictEqual(shown(held), shown(truth))) throw new Error('A phone is not current');
    }
  }
  /** `prepare` returns the act to time. It ends with the last update that any phone is sent. */
  async function time(name, aimSeconds, prepare, dropsEach = 0) {
    const tries = [];
    for (let n = 0; n < TRIES; n++) {
      const act = await prepare();
      await quiet();
      const before = { at: performance.now(), bytes: relay.bytes, drops: drops() };
      await act();
      await quiet();
      const seconds = (lastHeard() - before.at) / 1000;
      tries.push({
        seconds,
        bytes: (relay.bytes - before.bytes) / phones.length,
        drops: drops() - before.drops - dropsEach,
      });
      await checkCurrent();
    }
    const worst = (figure) => Math.max(...tries.map((one) => one[figure]));
    const met = worst('seconds') <= aimSeconds && worst('drops') === 0;
    if (!met) process.exitCode = 1;
    const cost = `${(worst('bytes') / 1000).toFixed(1)} KB a phone, ${worst('drops')} drops`;
    console.log(
      `  ${met ? '' : 'MISS '}${name}: at worst ${worst('seconds').toFixed(2)} s (aim ${aimSeconds}), ${cost}`,
    );
  }
  async function order() {
    const { token, order: command } = await onTurn();
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const body = JSON.stringify({ id: crypto.randomUUID(), ...command });
    return () => fetch(`${relay.url}/api/commands`, { method: 'POST', headers, body });
  }
  async function timeWithVoice(name, voice, channel, listeners) {
    const stop = talk(voice, channel);
    await time(`an order, while ${name}`, 1, order);
    const spoken = stop();
    await sleep(QUIET_MS);
    const delays = phones.flatMap((phone) => phone.delays.splice(0));
    const [share, seconds] = [delays.length / (spoken * listeners), percentile(delays, 0.99) / 1000];
    const met = share >= VOICE_AIM.share && seconds <= VOICE_AIM.seconds;
    if (!met) process.exitCode = 1;
    const heard = `${listeners} phones heard ${(100 * share).toFixed(1)}% of it`;
    console.log(`    ${met ? '' : 'MISS '}${heard}, p99 ${seconds.toFixed(2)} s late (aim ${VOICE_AIM.seconds})`);
  }

  await quiet();
  console.log(
    `  ${phones.length} phones, each with a log of ${Math.round(JSON.stringify(phones[0].held.log).length / 1000)} KB`,
  );
  await time('an order', 1, order);
  await time('an undo', 2, async () => {
    await master({ type: 'resume' }).catch(() => {});
    await onTurn().then(({ token, order: command }) => give(token, command));
    return () => master({ type: 'undo' });
  });
  await master({ type: 'resume' });
  await time(
    'all reconnecting, having missed an order',
    5,
    async () => {
      const { token, order: command } = await onTurn();
      return () => (relay.cut(), give(token, command));
    },
    phones.length,
  );

  const [speaker] = phones;
  const { id: contact } = speaker.held.view.sheet.contacts.find(({ kind }) => kind === 'ship');
  await master({ type: 'settings', settings: { radio: 'auto' } });
  await give(speaker.token, { type: 'hail', contact });
  await quiet();
  await timeWithVoice('one room talks to another', speaker.voice, speaker.held.view.channels[0].id, ROLES.length);

  const mastersPhone = io(relay.url, { ...AS_A_PAGE, path: VOICE_PATH, auth: { token: masterToken } });
  mastersPhone.emit('address', true);
  await sleep(QUIET_MS);
  await timeWithVoice('the Master talks to all rooms', mastersPhone, ALL_ROOMS, 2 * CREWS);
  mastersPhone.close();
  for (const { link, voice } of phones) [link, voice].forEach((socket) => socket.close());
}

export function wifi() {
  return inScratchFolder(async (folder) => {
    const server = await startPlancia(folder);
    const relay = await openRelay(Number(new URL(server.url).port), BITS_A_SECOND);
    try {
      await measure(server, relay, await lateGame(server));
    } finally {
      relay.close();
      await server.stop();
    }
  });
}
