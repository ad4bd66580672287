import { FIXTURE } from '../standings/fixture-matches';

interface Started {
  readonly origin?: { readonly kind: string; readonly id: string } | null;
}

/** The fixture that a match with these terms was started for, if any. */
export function fixtureIdOf(terms: Started | undefined): string | null {
  return terms?.origin?.kind === FIXTURE ? terms.origin.id : null;
}
