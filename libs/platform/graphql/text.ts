import { refuse, type Refused } from '@throwdown/kernel';

/** Whether any text in some plain data has a NUL or half of a surrogate pair. PostgreSQL takes neither. */
export function hasBrokenText(value: unknown): boolean {
  if (typeof value === 'string') return /[\0\p{Surrogate}]/u.test(value);
  if (typeof value !== 'object' || value === null) return false;
  const isData = Array.isArray(value) || (value.constructor?.name ?? 'Object') === 'Object';
  return isData && Object.values(value).some(hasBrokenText);
}

/** Refuses a command's input that has such text, and names the field. */
export function checkText(input: unknown): Refused | null {
  const [field] = Object.entries(input ?? {}).find(([, value]) => hasBrokenText(value)) ?? [];
  if (field === undefined) return null;
  return refuse('INVALID_TEXT', `${field} holds a NUL or a broken character, so it is not text.`, field);
}
