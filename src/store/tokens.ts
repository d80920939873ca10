import { randomBytes } from 'node:crypto';

export const TOKEN = /^[\w-]{32}$/;

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}
