import { hash, randomBytes } from 'node:crypto';

/** 192 random bits, safe in a URL. */
export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** What is stored in a secret's place. Secrets are random and long, so a fast hash is enough. */
export function digest(secret: string): string {
  return hash('sha256', secret, 'base64url');
}
