const BUGS = [TypeError, RangeError, ReferenceError, SyntaxError];

/** One line for what the person can put right, and the whole stack for a fault of ours. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (BUGS.some((kind) => error instanceof kind)) return error.stack ?? error.message;
  // A connection refused on each of a host's addresses has no message of its own.
  if (error instanceof AggregateError && !error.message) return describeFailure(error.errors[0]);
  return error.message;
}
