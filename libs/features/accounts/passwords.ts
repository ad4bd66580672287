import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import { ok, refuse, type Result } from '@throwdown/kernel';

const MIN_LENGTH = 8;
const MAX_LENGTH = 256;
// Argon2id at OWASP's minimum. Each hash names its own cost, so this can be raised later.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// A hash fills a core and 19 MB. When a hall signs up at once, half of the cores at least are left for throws.
const queues: Promise<unknown>[] = Array.from({ length: availableParallelism() < 4 ? 1 : 2 }, () =>
  Promise.resolve(),
);

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = (queues.shift() as Promise<unknown>).then(work);
  queues.push(result.catch(() => undefined));
  return result;
}

export async function hashPassword(password: string, field: string): Promise<Result<string>> {
  if (password.length < MIN_LENGTH || password.length > MAX_LENGTH) {
    return refuse(
      'INVALID_PASSWORD',
      `A password has from ${MIN_LENGTH} to ${MAX_LENGTH} characters.`,
      field,
    );
  }
  return ok(await inTurn(() => hash(password.normalize('NFKC'), COST)));
}

/** Takes as long with no hash as with one, so that its timing does not tell who has an account. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  if (password.length > MAX_LENGTH) return false;
  if (stored !== undefined) return inTurn(() => verify(stored, password.normalize('NFKC')));
  await inTurn(() => hash(password, COST));
  return false;
}
