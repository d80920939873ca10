import { createPrivateKey, X509Certificate } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import type { Kept } from '../../store/host/certificate.ts';

export type Certificate = Pick<Kept, 'key' | 'cert'>;

const DAY_MS = 86_400_000;
/** iOS refuses a certificate that lasts much over a year, lacks alternative names or is not marked for servers. */
const DAYS_VALID = 365;
const DNS_NAME = 2;
const IP_ADDRESS = 7;

/** Whether it is whole, and will outlast the evening. */
export function isSound({ key, cert }: Certificate): boolean {
  try {
    const parsed = new X509Certificate(cert);
    return parsed.checkPrivateKey(createPrivateKey(key)) && Date.parse(parsed.validTo) > Date.now() + DAY_MS;
  } catch {
    return false;
  }
}

export async function newCertificate(): Promise<Certificate> {
  // Slow to load, and most starts never need it.
  const { generate } = await import('selfsigned');
  const adapters = Object.values(networkInterfaces()).flatMap((infos = []) => infos);
  const addresses = adapters.filter(({ family }) => family === 'IPv4').map(({ address }) => address);
  const made = await generate([{ name: 'commonName', value: 'Plancia' }], {
    keyType: 'ec',
    curve: 'P-256',
    algorithm: 'sha256',
    // A phone's clock may be behind the laptop's.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + DAYS_VALID * DAY_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: [
          { type: DNS_NAME, value: 'localhost' },
          ...addresses.map((ip) => ({ type: IP_ADDRESS, ip }) as const),
        ],
      },
    ],
  });
  return { key: made.private, cert: made.cert };
}
