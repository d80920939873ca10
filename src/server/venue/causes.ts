import type { Cause } from '../../protocol/venue.ts';
import { type Adapters, isEveryAddress, isLoopback, isPrivate, type Network, networksOf } from '../addresses.ts';

/** A home's or a club's router has room for 254 devices, and a mesh for 1,022. A longer prefix is a smaller network. */
const LARGE_PREFIX = 21;
/** An iPhone's hotspot, and that of older Android phones. */
const PHONES_HOTSPOT = /^(172\.20\.10|192\.168\.43)\./;

function looksPublic({ address, cidr }: Network): boolean {
  return !isPrivate(address) || Number(cidr?.split('/')[1]) <= LARGE_PREFIX;
}

function certainCause(networks: readonly Network[], host: string): Cause {
  if (isLoopback(host)) return 'localOnly';
  if (networks.length === 0 && !isEveryAddress(host)) return 'addressGone';
  if (networks.some(({ kind }) => kind === 'unleased')) return 'noLease';
  // Docker and the like are there whether or not the laptop is on a network.
  return networks.some(({ kind }) => kind === 'vpn') ? 'onlyVirtual' : 'noNetwork';
}

function firewallOf(platform: NodeJS.Platform): Cause {
  if (platform === 'win32') return 'windowsFirewall';
  return platform === 'darwin' ? 'macFirewall' : 'firewall';
}

/** Why no phone may have come, likeliest first. It is reasoned from the laptop's own adapters, and nothing is sent. */
export function causesOf(adapters: Adapters, host: string, platform: NodeJS.Platform): Cause[] {
  const networks = networksOf(adapters, host);
  const real = networks.filter(({ kind }) => kind === 'hotspot' || kind === 'wifi' || kind === 'cable');
  const [best] = real;
  if (!best) return [certainCause(networks, host)];
  const isOwn = best.kind === 'hotspot';
  const hasRouter = !isOwn && !PHONES_HOTSPOT.test(best.address);
  const isPublic = hasRouter && looksPublic(best);
  const onThePhone = isOwn ? 'notOnHotspot' : 'otherWifi';
  // Windows takes every new network for a public one, and there blocks what it allowed at home.
  const usual: Cause[] = platform === 'win32' ? [firewallOf(platform), onThePhone] : [onThePhone, firewallOf(platform)];
  const causes: (Cause | false)[] = [
    isPublic && 'publicNetwork',
    networks.some(({ kind }) => kind === 'vpn') && 'vpn',
    hasRouter && best.kind === 'cable' && 'cable',
    ...usual,
    real.length > 1 && 'severalNetworks',
    hasRouter && !isPublic && 'isolation',
  ];
  return causes.filter((cause) => cause !== false);
}
