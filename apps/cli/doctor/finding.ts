/** From best to worst. `off` is a part that the site does without. */
const LEVELS = ['ok', 'off', 'warn', 'FAIL'] as const;

export interface Finding {
  readonly level: (typeof LEVELS)[number];
  /** What was seen and, if it is wrong, what to do. It never holds a password. */
  readonly text: string;
}

const at =
  (level: Finding['level']) =>
  (text: string): Finding => ({ level, text });

export const fine = at('ok');
export const off = at('off');
export const warn = at('warn');
export const fail = at('FAIL');

/** One line for several findings: all that are wrong, or else all of them. */
export function together(findings: readonly Finding[]): Finding {
  const wrong = findings.filter(({ level }) => level === 'warn' || level === 'FAIL');
  return {
    level: LEVELS.findLast((level) => findings.some((each) => each.level === level)) ?? 'ok',
    text: (wrong.length > 0 ? wrong : findings).map(({ text }) => text).join(' '),
  };
}

export function size(bytes: number): string {
  const megabytes = bytes / 2 ** 20;
  if (megabytes >= 1024) return `${(megabytes / 1024).toFixed(1)} GB`;
  return megabytes >= 1 ? `${Math.floor(megabytes)} MB` : `${Math.ceil(bytes / 1024)} KB`;
}
