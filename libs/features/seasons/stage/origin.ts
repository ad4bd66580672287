/** The `origin.kind` of a match that a stage started. */
export const FIXTURE = 'FIXTURE';

interface Started {
  readonly origin?: { readonly kind: string; readonly id: string } | null;
}

/** The fixture that a match with these terms was started for, if any. */
export function fixtureIdOf(terms: Started | undefined): string | null {
  return terms?.origin?.kind === FIXTURE ? terms.origin.id : null;
}
