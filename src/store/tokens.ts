import { createHash, randomBytes } from 'node:crypto';

export const TOKEN = /^[\w-]{32}$/;

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Tells a secret again, and cannot stand in for it. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
