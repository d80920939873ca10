import { expect, test } from 'vitest';
import { phoneAddresses } from '../../../src/server/addresses.ts';

const REAL = 'a4:83:e7:12:34:56';
const NONE = '00:00:00:00:00:00';

type Adapter = [name: string, address: string, mac?: string];

function offered(adapters: Adapter[], host = '0.0.0.0') {
  const table = adapters.map(([name, address, mac = REAL]) => [
    name,
    [
      { address: 'fe80::1', family: 'IPv6', internal: false, mac },
      { address, family: 'IPv4', internal: address === '127.0.0.1', mac },
    ],
  ]);
  return phoneAddresses(Object.fromEntries(table), host, 4747);
}

/** The right adapter comes last in each, so that the system's own order cannot pass for a choice. */
test.each<[string, ...Adapter[]]>([
  [
    'Linux',
    ['docker0', '172.17.0.1', '02:42:ac:11:00:01'],
    ['br-5f2c1a', '172.18.0.1'],
    ['virbr0', '192.168.122.1', '52:54:00:12:34:56'],
    ['tun0', '10.8.0.6', NONE],
    ['tailscale0', '100.101.102.103', NONE],
    ['enp3s0', '10.0.0.4'],
    ['wlp2s0', '192.168.1.23'],
  ],
  [
    'Linux on a cable',
    ['lxdbr0', '10.20.0.1'],
    ['mpqemubr0', '10.9.0.1', '52:54:00:1a:2b:3c'],
    ['eno1', '192.168.1.9'],
  ],
  ['macOS', ['utun4', '10.2.0.2', NONE], ['bridge100', '192.168.64.1'], ['en5', '169.254.7.7'], ['en0', '172.20.10.2']],
  [
    'a Mac whose Wi-Fi is en1',
    ['vnic0', '10.211.55.2', '00:1c:42:00:00:08'],
    ['feth3140', '10.147.17.5'],
    ['en1', '192.168.0.12'],
  ],
  [
    'Windows',
    ['vEthernet (WSL)', '172.29.80.1', '00:15:5d:01:02:03'],
    ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0b'],
    ['VMware Network Adapter VMnet8', '192.168.80.1', '00:50:56:c0:00:08'],
    ['NordLynx', '10.5.0.2', NONE],
    ['Wi-Fi 2', '192.168.178.40'],
  ],
  [
    'Windows in Italian, on a cable',
    ['Connessione alla rete locale', '10.8.0.6', '00:ff:5a:11:22:33'],
    ['Ethernet 3', '10.44.0.9', '00:05:9a:3c:7a:00'],
    ['Ethernet', '192.168.1.5'],
  ],
  ['Windows in German', ['Ethernet', '10.0.0.4'], ['WLAN', '192.168.2.101']],
  ['a campus, whose Wi-Fi gives public addresses', ['Ethernet 4', '10.44.0.9'], ['Wi-Fi', '198.51.100.7']],
])('the QR code holds the Wi-Fi’s address, not a VPN’s or a virtual adapter’s, on %s', (_system, ...adapters) => {
  const [adapter, address] = adapters.at(-1) ?? [];
  const addresses = offered([['lo', '127.0.0.1', NONE], ...adapters]);
  expect(addresses[0]).toEqual({ adapter, url: `http://${address}:4747` });
  expect(addresses).toHaveLength(adapters.length);
});

test.each<[string, Adapter]>([
  ['Windows', ['Connessione alla rete locale (LAN)* 10', '192.168.137.1']],
  ['macOS', ['bridge100', '192.168.2.1']],
  ['Linux', ['wlan1', '10.42.0.1']],
  ['Linux, by create_ap', ['ap0', '192.168.12.1']],
])('a laptop’s own hotspot is offered before its Wi-Fi, on %s', (_system, hotspot) => {
  expect(offered([['Wi-Fi', '192.168.1.23'], hotspot])[0].adapter).toBe(hotspot[0]);
});

test.each<Adapter>([
  ['vEthernet (Default Switch)', '192.168.137.1'],
  ['bridge100', '192.168.64.1'],
  ['Ethernet', '192.168.137.52'],
  ['cni0', '10.42.0.1'],
])('%s at %s is no hotspot', (...adapter) => {
  expect(offered([adapter, ['Wi-Fi', '192.168.1.23']])[0].adapter).toBe('Wi-Fi');
});

test('a server on one address offers only that, and on loopback none', () => {
  const adapters: Adapter[] = [
    ['lo', '127.0.0.1'],
    ['wlan0', '192.168.1.23'],
    ['eth0', '10.0.0.4'],
  ];
  expect(offered(adapters, '10.0.0.4')).toEqual([{ adapter: 'eth0', url: 'http://10.0.0.4:4747' }]);
  expect(offered(adapters, '127.0.0.1')).toEqual([]);
});
