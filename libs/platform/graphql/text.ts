/** Whether any text in some plain data has a NUL or half of a surrogate pair. PostgreSQL takes neither. */
export function hasBrokenText(value: unknown): boolean {
  if (typeof value === 'string') return /[\0\p{Surrogate}]/u.test(value);
  if (typeof value !== 'object' || value === null) return false;
  const isData = Array.isArray(value) || (value.constructor?.name ?? 'Object') === 'Object';
  return isData && Object.values(value).some(hasBrokenText);
}
