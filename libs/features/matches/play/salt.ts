import { randomFillSync } from 'node:crypto';

const SALT_BYTES = 16;

// Asking the system for random bytes costs more than refereeing a throw, so one call serves many.
const pool = Buffer.alloc(SALT_BYTES * 256);
let used = pool.length;

/** 128 random bits, in hex. */
export function newSalt(): string {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  return pool.toString('hex', used, (used += SALT_BYTES));
}
