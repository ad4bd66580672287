import { refuse, type Refused } from '@throwdown/kernel';

/** Ends the reading of a file from any depth. It becomes the mutation's user error. */
export class BadFile extends Error {
  constructor(
    private readonly code: Uppercase<string>,
    message: string,
  ) {
    super(message);
  }

  get refusal(): Refused {
    return refuse(this.code, `${this.message} Nothing was imported.`, 'file');
  }
}

export function tooLarge(most: string): BadFile {
  return new BadFile('FILE_TOO_LARGE', `A league's file can have at most ${most}.`);
}

export function tooNew(what: string): BadFile {
  return new BadFile(
    'FILE_TOO_NEW',
    `The file is from a newer Throwdown: it has ${what}. Ask for this site to be upgraded.`,
  );
}

/** Its checksum holds, but no site would have written it. */
export function unsound(cause: string): BadFile {
  return new BadFile('FILE_UNSOUND', `The file does not hold up. ${cause}`);
}
