import { ok, refuse, type Result } from '@throwdown/kernel';
import { z } from 'zod';

export const MAX_NAME_LENGTH = 80;
const MAX_EMAIL_LENGTH = 254;

// Control characters, and the marks that would turn the text around a name backwards.
const UNWANTED = /[\p{Cc}\u200B\u202A-\u202E\u2066-\u2069\uFEFF]/gu;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\s]/u;

/** One line of a user's text, such as a name or title, tidied and held to a length in characters. */
export function readLine(text: string, field: string, maxLength = MAX_NAME_LENGTH): Result<string> {
  const line = text
    .replace(/[^\S\uFEFF]/gu, ' ')
    .replace(UNWANTED, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
  if (!VISIBLE.test(line)) return refuse('BLANK', `The ${field} cannot be blank.`, field);
  if (line.length > 2 * maxLength || [...line].length > maxLength) {
    return refuse('TOO_LONG', `The ${field} can have at most ${maxLength} characters.`, field);
  }
  return ok(line);
}

/** The same, where a field that is blank or left out means none. */
export function readOptionalLine(
  text: string | null | undefined,
  field: string,
  maxLength?: number,
): Result<string | null> {
  return text?.trim() ? readLine(text, field, maxLength) : ok(null);
}

/** An address in the lower-case form in which addresses are stored and compared. */
export function readEmail(text: string, field = 'email'): Result<string> {
  const email = text.trim().toLowerCase();
  const valid = email.length <= MAX_EMAIL_LENGTH && z.regexes.html5Email.test(email) && /@.+\./.test(email);
  return valid ? ok(email) : refuse('INVALID_EMAIL', 'An e-mail address looks like name@example.org.', field);
}
