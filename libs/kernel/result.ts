/** Why something that a user asked for was not done. The API shows it as a `UserError`. */
export interface Refusal {
  /** Public and permanent: programs branch on it. */
  readonly code: Uppercase<string>;
  /** A sentence that names the cause. */
  readonly message: string;
  /** The input field to point at, if one is to blame. */
  readonly field?: string;
}

export interface Accepted<T> {
  readonly ok: true;
  readonly value: T;
}

export interface Refused {
  readonly ok: false;
  readonly error: Refusal;
}

/** What a user can get wrong is a value. Exceptions are for faults. */
export type Result<T> = Accepted<T> | Refused;

export function ok<T>(value: T): Accepted<T> {
  return { ok: true, value };
}

export function refuse(code: Uppercase<string>, message: string, field?: string): Refused {
  return { ok: false, error: field === undefined ? { code, message } : { code, message, field } };
}

/** For callers to whom a refusal would be a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}
