import { ok, refuse, type Result } from '@throwdown/kernel';
import type MarkdownIt from 'markdown-it';

/** Control characters but the tab and the line break, and the marks that turn text backwards. */
export const UNWANTED = /[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069\uFEFF]/gu;
const SAFE_LINK = /^(?:https?:\/\/|mailto:|\/(?!\/)|#)/i;
const EXCERPT_LENGTH = 240;

/** Markdown as it was typed, tidied and held to a length in characters. It may be empty. */
export function readMarkdown(typed: string, maxLength: number): Result<string> {
  const text = typed.replace(/\r\n?/g, '\n').replace(UNWANTED, '').trim().normalize('NFC');
  return text.length > 2 * maxLength || [...text].length > maxLength
    ? refuse('TOO_LONG', `The text can have at most ${maxLength.toLocaleString('en')} characters.`, 'text')
    : ok(text);
}

async function makeParser(topHeading: number, disabled: readonly string[]): Promise<MarkdownIt> {
  const { default: Parser } = await import('markdown-it');
  // An image would tell another site who reads the page. One reference could repeat a long address without end.
  const parser = new Parser({ html: false, linkify: true, breaks: true });
  parser.disable(['image', 'reference', ...disabled]);
  parser.validateLink = (url) => SAFE_LINK.test(url);
  parser.core.ruler.push('fit-page', ({ tokens }) => {
    for (const token of tokens) {
      if (token.type.startsWith('heading_'))
        token.tag = `h${Math.min(6, topHeading - 1 + Number(token.tag[1]))}`;
      // A wide table or block of code scrolls, which must be possible from the keyboard.
      if (['table_open', 'fence', 'code_block'].includes(token.type)) token.attrSet('tabindex', '0');
      for (const child of token.children ?? [])
        if (child.type === 'link_open') child.attrSet('rel', 'nofollow noreferrer ugc');
    }
  });
  return parser;
}

interface Dialect {
  /** It holds no markup of the writer's, and links only to the web, to mail and within the site. */
  html(text: string): Promise<string>;
  /** How it begins, as one line of plain text. */
  excerpt(text: string): Promise<string>;
}

/** The parser is loaded on first use, so that a site with no such text does not hold it. */
function dialect(topHeading: number, disabled: readonly string[] = []): Dialect {
  let made: Promise<MarkdownIt> | undefined;
  const parser = (): Promise<MarkdownIt> => (made ??= makeParser(topHeading, disabled));
  return {
    html: async (text) => (await parser()).render(text),
    async excerpt(text) {
      const blocks = (await parser())
        .parse(text, {})
        .map(
          ({ children, content }) =>
            children?.map((child) => (child.type.endsWith('break') ? ' ' : child.content)).join('') ??
            content,
        );
      const letters = [...blocks.join(' ').replace(/\s+/g, ' ').trim()];
      if (letters.length <= EXCERPT_LENGTH) return letters.join('');
      return `${letters
        .slice(0, EXCERPT_LENGTH)
        .join('')
        .replace(/ \S{0,30}$/, '')}…`;
    },
  };
}

export const rulesMarkdown = dialect(2);
/** With no tables: a short text can make a huge one, and a page has many announcements. */
export const announcementMarkdown = dialect(3, ['table']);
