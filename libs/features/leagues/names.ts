/** Names that differ only in case, spacing, the kind of apostrophe or the encoding of a letter are one name. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/[‘’ʼ]/g, "'").replace(/\s+/g, ' ').trim();
}

const TITLE = /^(mrs?|ms|miss|mx|dr|prof)$/;
/** What tells a parent from a child, or one numbered entrant from another. */
const MARK = /^(jn?r|sn?r|junior|senior|ii|iii|\d+)$/;

/** The parts of a name, longest first, without accents, a title or the number that the site gave a namesake. */
export function nameParts(name: string): string[] {
  const plain = nameKey(name)
    .replace(/ \(\d+\)$/, '')
    .normalize('NFD')
    .replace(/[\u0300-\u036f']/g, '');
  const parts = plain.split(/[^\p{L}\p{M}\p{N}]+/u).filter((part) => part && !TITLE.test(part));
  return parts.length > 0 ? parts.sort((a, b) => b.length - a.length) : [plain];
}

/** Whether one could be short for the other, as "S. Reed", "Sam" and "Reed, Samuel" are for Sam Reed. */
export function partsAgree(a: readonly string[], b: readonly string[]): boolean {
  const [fewer, more] = a.length <= b.length ? [a, [...b]] : [b, [...a]];
  for (const part of fewer) {
    const shortens = (other: string): boolean =>
      !/\d/.test(part + other) && (other.startsWith(part) || part.startsWith(other));
    const at = more.includes(part) ? more.indexOf(part) : more.findIndex(shortens);
    if (at < 0) return false;
    more.splice(at, 1);
  }
  return !more.some((part) => MARK.test(part));
}

export function mayBeOnePerson(a: string, b: string): boolean {
  return partsAgree(nameParts(a), nameParts(b));
}
