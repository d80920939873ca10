import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

/** A port whose connections reach the server from another loopback address, as a phone's do from its own. */
export async function otherDevice(port: number) {
  const relay = createServer((phone) => {
    const laptop = connect({ host: '127.0.0.1', port, localAddress: '127.0.0.2' });
    phone.on('error', () => laptop.destroy()).pipe(laptop);
    laptop.on('error', () => phone.destroy()).pipe(phone);
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://plancia.test:${(relay.address() as AddressInfo).port}`, close: () => relay.close() };
}
