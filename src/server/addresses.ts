import type { NetworkInterfaceInfo } from 'node:os';
import type { Addresses } from '../protocol/api.ts';

type Adapters = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]>;

const WIFI = /^(wl|wi-?fi|wireless|en0$)/i;
const VIRTUAL =
  /^(docker|br-|veth|feth|virbr|vmnet|vnic|vbox|bridge|lxc|lxd|cni|podman|u?tun|tap|ppp|wg|zt|ham|ipsec)|vpn|virtual|vmware|tailscale|zerotier|wireguard|nordlynx|hyper-v|wsl/i;
/** None at all, or the prefixes of VirtualBox, VMware, Hyper-V, Docker, QEMU, Parallels, OpenVPN and AnyConnect. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56|00:15:5d|02:42|52:54:00|00:1c:42|00:ff|00:05:9a)/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

function unlikeliness(adapter: string, address: string, mac: string): number {
  if (address.startsWith('169.254.')) return 5;
  if (VIRTUAL.test(adapter) || VIRTUAL_MAC.test(mac)) return 4;
  return (WIFI.test(adapter) ? 0 : 2) + (PRIVATE.test(address) ? 0 : 1);
}

export function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}

export function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** Where phones can reach a server listening on `host`: the Wi-Fi first, VPNs and virtual adapters last. */
export function phoneAddresses(adapters: Adapters, host: string, port: number): Addresses['addresses'] {
  return Object.entries(adapters)
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ adapter, ...info })))
    .filter(
      ({ family, internal, address }) => !internal && (isEveryAddress(host) ? family === 'IPv4' : address === host),
    )
    .toSorted((a, b) => unlikeliness(a.adapter, a.address, a.mac) - unlikeliness(b.adapter, b.address, b.mac))
    .map(({ adapter, address }) => ({ adapter, url: urlOf(address, port) }));
}
