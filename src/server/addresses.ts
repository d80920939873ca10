import type { NetworkInterfaceInfo } from 'node:os';
import type { Addresses } from '../protocol/api.ts';

type Info = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'> & Readonly<{ cidr?: string | null }>;
export type Adapters = NodeJS.Dict<readonly Info[]>;

/** From the likeliest to have the phones on it. `unleased` is an address that the laptop made up, for want of one. */
const KINDS = ['hotspot', 'wifi', 'cable', 'vpn', 'virtual', 'unleased'] as const;
export type Network = Info & Readonly<{ adapter: string; kind: (typeof KINDS)[number] }>;

const WIFI = /^(wl|wi-?fi|wireless|en0$)/i;
const VPN = /^(u?tun|tap|ppp|wg|ipsec)|vpn|wireguard|nordlynx/i;
/** The prefixes of OpenVPN and AnyConnect. */
const VPN_MAC = /^(00:ff|00:05:9a)/i;
const VIRTUAL =
  /^(docker|br-|veth|feth|virbr|vmnet|vnic|vbox|bridge|lxc|lxd|cni|podman|zt|ham)|virtual|vmware|tailscale|zerotier|hyper-v|wsl/i;
/** None at all, or the prefixes of VirtualBox, VMware, Hyper-V, Docker, QEMU and Parallels. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56|00:15:5d|02:42|52:54:00|00:1c:42)/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

/** The address that a laptop gives itself when it shares its connection, and the adapters that have it. */
const HOTSPOTS: readonly (readonly [address: RegExp, adapter: RegExp])[] = [
  // Windows, whose adapter has a name in the user's language. Hyper-V shares with its machines on the same address.
  [/^192\.168\.137\.1$/, /^(?!vEthernet)/],
  // macOS, whose virtual machines are on 192.168.64.1.
  [/^192\.168\.[23]\.1$/, /^(bridge1\d\d|ap\d)$/],
  // Linux: NetworkManager, and create_ap.
  [/^10\.42\.\d+\.1$/, /^(wl|ap\d)/],
  [/^192\.168\.12\.1$/, /^(wl|ap\d)/],
];

function kindOf(adapter: string, { address, mac }: Info): Network['kind'] {
  if (address.startsWith('169.254.')) return 'unleased';
  if (HOTSPOTS.some(([at, on]) => at.test(address) && on.test(adapter))) return 'hotspot';
  if (VPN.test(adapter) || VPN_MAC.test(mac)) return 'vpn';
  if (VIRTUAL.test(adapter) || VIRTUAL_MAC.test(mac)) return 'virtual';
  return WIFI.test(adapter) ? 'wifi' : 'cable';
}

export function isPrivate(address: string): boolean {
  return PRIVATE.test(address);
}

function unlikeliness({ kind, address }: Network): number {
  return 2 * KINDS.indexOf(kind) + (isPrivate(address) ? 0 : 1);
}

export function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}

export function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function isLoopback(host: string): boolean {
  return /^(127\.|::1$|localhost$)/.test(host);
}

/** Those that a server listening on `host` is on: its own hotspot first, then the Wi-Fi, and virtual ones last. */
export function networksOf(adapters: Adapters, host: string): Network[] {
  return Object.entries(adapters)
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ ...info, adapter, kind: kindOf(adapter, info) })))
    .filter(
      ({ family, internal, address }) => !internal && (isEveryAddress(host) ? family === 'IPv4' : address === host),
    )
    .toSorted((a, b) => unlikeliness(a) - unlikeliness(b));
}

/** Where phones can reach that server, likeliest first. */
export function phoneAddresses(adapters: Adapters, host: string, port: number): Addresses['addresses'] {
  return networksOf(adapters, host).map(({ adapter, address }) => ({ adapter, url: urlOf(address, port) }));
}
