import { afterEach, expect, test, vi } from 'vitest';
import { type Cause, wifiLink } from '../../../src/protocol/venue.ts';
import { Callers } from '../../../src/server/venue/callers.ts';
import { causesOf } from '../../../src/server/venue/causes.ts';

afterEach(() => void vi.useRealTimers());

function causes(cidrs: Record<string, string>, platform: NodeJS.Platform = 'linux', host = '0.0.0.0') {
  const adapters = Object.entries({ lo: '127.0.0.1/8', ...cidrs }).map(([name, cidr]) => [
    name,
    [{ address: cidr.split('/')[0], cidr, family: 'IPv4', internal: name === 'lo', mac: 'a4:83:e7:12:34:56' }],
  ]);
  return causesOf(Object.fromEntries(adapters), host, platform);
}

const HOME = { wlan0: '192.168.1.23/24' };

test.each<[Cause, Cause[]]>([
  ['localOnly', causes(HOME, 'linux', '127.0.0.1')],
  ['addressGone', causes(HOME, 'linux', '10.0.0.4')],
  ['noNetwork', causes({})],
  ['noNetwork', causes({ docker0: '172.17.0.1/16' })],
  ['noLease', causes({ wlan0: '169.254.7.7/16' })],
  ['onlyVirtual', causes({ tun0: '10.8.0.6/24' })],
])('%s is certain, and is the only cause given', (cause, given) => {
  expect(given).toEqual([cause]);
});

test.each<[Cause, Cause[]]>([
  ['otherWifi', causes({ ...HOME, docker0: '172.17.0.1/16' })],
  ['windowsFirewall', causes(HOME, 'win32')],
  ['vpn', causes({ ...HOME, utun4: '10.2.0.2/32' }, 'darwin')],
  ['publicNetwork', causes({ wlan0: '10.12.40.7/16' })],
  ['publicNetwork', causes({ wlan0: '198.51.100.7/24' })],
  ['cable', causes({ eno1: '192.168.1.9/24' })],
  ['notOnHotspot', causes({ wlan0: '10.42.0.1/24', eno1: '10.12.40.7/16' })],
])('%s is named first', (cause, given) => {
  expect(given[0]).toBe(cause);
});

test('a router is suspected of keeping devices apart, and a hotspot is not', () => {
  expect(causes(HOME, 'darwin')).toEqual(['otherWifi', 'macFirewall', 'isolation']);
  expect(causes({ en0: '172.20.10.2/28' }, 'darwin')).toEqual(['otherWifi', 'macFirewall']);
  expect(causes({ ...HOME, eno1: '10.0.0.4/24' })).toContain('severalNetworks');
});

test('a phone counts once, while it is connected and for ten minutes more, and only on the network that it came by', () => {
  vi.useFakeTimers();
  const callers = new Callers();
  const phone = { localAddress: '::ffff:192.168.1.23', remoteAddress: '::ffff:192.168.1.50' };
  callers.hear({ localAddress: '192.168.1.23', remoteAddress: '192.168.1.23' });
  expect(callers.count(['192.168.1.23'])).toBe(0);
  callers.hear(phone)();
  const close = callers.hear(phone);
  vi.advanceTimersByTime(3_600_000);
  expect([callers.count(['192.168.1.23']), callers.count(['10.0.0.4'])]).toEqual([1, 0]);
  close();
  vi.advanceTimersByTime(599_000);
  expect(callers.count(['192.168.1.23'])).toBe(1);
  vi.advanceTimersByTime(2000);
  expect(callers.count(['192.168.1.23'])).toBe(0);
});

test('a Wi-Fi’s QR code escapes what its format gives a meaning to', () => {
  expect(wifiLink({ name: 'Sede; "B"', password: 'a:b,c\\d!è' })).toBe(
    String.raw`WIFI:T:WPA;S:Sede\; \"B\";P:a\:b\,c\\d!è;;`,
  );
  expect(wifiLink({ name: 'Oratorio', password: '' })).toBe('WIFI:T:nopass;S:Oratorio;;');
});
