/** What may keep phones from the laptop. The first five are certain to. */
export const CERTAIN_CAUSES = ['localOnly', 'addressGone', 'noNetwork', 'noLease', 'onlyVirtual'] as const;
export type Cause =
  | (typeof CERTAIN_CAUSES)[number]
  | 'vpn'
  | 'publicNetwork'
  | 'cable'
  | 'severalNetworks'
  | 'otherWifi'
  | 'notOnHotspot'
  | 'windowsFirewall'
  | 'macFirewall'
  | 'firewall'
  | 'isolation';

/** An open network has the empty password. */
export type Wifi = Readonly<{ name: string; password: string }>;

export const WIFI_LIMITS = { nameBytes: 32, password: { least: 8, most: 64 } } as const;

/** GET /api/venue (host or Master) */
export type Venue = Readonly<{
  /** Other devices that are connected to the laptop, or were a short while ago. */
  phones: number;
  /** If there are none, why that may be, likeliest first. */
  causes: readonly Cause[];
  wifi: Wifi | null;
  /** For a Master: the addresses on the join pages that were last printed for this game's rooms. */
  printedFor: readonly string[];
}>;

export function isWifiName(name: string): boolean {
  return name !== '' && new TextEncoder().encode(name).length <= WIFI_LIMITS.nameBytes;
}

export function isWifiPassword({ length }: string): boolean {
  return length === 0 || (length >= WIFI_LIMITS.password.least && length <= WIFI_LIMITS.password.most);
}

function escaped(text: string): string {
  return text.replaceAll(/[\\;,:"]/g, '\\$&');
}

/** What a phone's camera takes as an offer to join the network. */
export function wifiLink({ name, password }: Wifi): string {
  return password === ''
    ? `WIFI:T:nopass;S:${escaped(name)};;`
    : `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;`;
}
