import type { Manners } from '../outbox/verdict';
import type { Champions } from '../webhooks';

const MAX_SPAN_LENGTH = 300;

/**
 * A piece of a line. All text is shown as it is, whoever wrote it. A link's label must be our own words, since Discord
 * has no way to escape one.
 */
export type Span =
  | string
  | { readonly bold: string }
  | { readonly label: string; readonly url: string }
  | { readonly time: number; readonly fallback: string };

export type Line = readonly Span[];

/** What is said to a room, in the markup of no service. */
export interface Post {
  readonly title: string;
  readonly url: string;
  readonly lines: readonly Line[];
  /** Where in the league it comes from. */
  readonly footer: string;
  readonly champions?: Champions;
}

export interface ChatService extends Manners {
  render(post: Post): object;
  /** The address to post to, given the one that was pasted. */
  addressOf(pasted: string): string;
}

/** One line, of at most this many UTF-16 units. */
export function clip(text: string, limit = MAX_SPAN_LENGTH): string {
  const line = text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : line;
}

/** As many whole lines as fit, and then a line that says that there is more. */
export function fit({ lines, url }: Post, limit: number, lengthOf: (line: Line) => number): Line[] {
  const sizeOf = (some: readonly Line[]): number => some.reduce((sum, line) => sum + lengthOf(line) + 1, 0);
  if (sizeOf(lines) <= limit) return [...lines];
  const more: Line = [{ label: 'See the rest', url }];
  let left = limit - sizeOf([more]);
  return [...lines.filter((line) => (left -= sizeOf([line])) >= 0), more];
}

/** Such as "Ann, Bo and 3 others". */
export function listOf(names: readonly string[], total = names.length): Span[] {
  const others = total - names.length;
  const items: Span[] = names.map((bold) => ({ bold }));
  if (others > 0) items.push(others === 1 ? '1 other' : `${others.toLocaleString('en')} others`);
  return items.flatMap((item, at) => (at === 0 ? [item] : [at === items.length - 1 ? ' and ' : ', ', item]));
}

export function plainText(line: Line): string {
  return line
    .map((span) =>
      typeof span === 'string'
        ? span
        : 'bold' in span
          ? span.bold
          : 'url' in span
            ? span.label
            : span.fallback,
    )
    .join('');
}
