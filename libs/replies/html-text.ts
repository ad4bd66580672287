import { Parser } from 'htmlparser2';

const BLOCKS = /^(p|div|li|tr|td|table|h[1-6]|blockquote|pre|section|ul|ol)$/;
const UNSEEN = /^(head|style|script|title|s|strike|del)$/;
const HIDDEN = /display: *none|line-through/i;
const QUOTE = /gmail_attr|yahoo_quoted|protonmail_quote|moz-cite-prefix/;
const SIGNATURE = /signature/i;
const RULE = '________________';
/** Outlook puts the mail that is answered after such a mark, and not inside anything. */
const HISTORY = /divRplyFwdMsg|OutlookMessageHeader/;

type Role = 'unseen' | 'quote' | 'plain';

function roleOf(tag: string, { style = '', id = '', class: classes = '' }: Record<string, string>): Role {
  const names = `${id} ${classes}`;
  // Apple Mail puts what is typed inside an element that it names after the signature.
  const signature = SIGNATURE.test(names) && !/AppleMailSignature|lineBreakAtBeginning/.test(names);
  if (UNSEEN.test(tag) || HIDDEN.test(style) || signature) return 'unseen';
  return tag === 'blockquote' || QUOTE.test(names) ? 'quote' : 'plain';
}

/** An HTML mail as its sender's program would have written it in plain text, with `>` before what is quoted. */
export function textOfHtml(html: string): string {
  const lines: string[] = [];
  const roles: Role[] = [];
  const open = { unseen: 0, quote: 0, plain: 0 };
  let line = '';
  const endLine = (evenIfEmpty: boolean): void => {
    if (line.trim() || evenIfEmpty) lines.push(open.quote > 0 ? `> ${line}` : line);
    line = '';
  };

  new Parser({
    onopentag(tag, attributes) {
      const role = roleOf(tag, attributes);
      if (tag === 'br' || tag === 'hr' || BLOCKS.test(tag) || role === 'quote') endLine(tag === 'br');
      const beginsHistory = tag === 'hr' || HISTORY.test(`${attributes['id']} ${attributes['class']}`);
      if (beginsHistory && open.quote === 0) lines.push(RULE);
      roles.push(role);
      open[role]++;
    },
    ontext(text) {
      if (open.unseen === 0) line += text.replace(/\s+/g, ' ');
    },
    onclosetag(tag) {
      const role = roles.pop() ?? 'plain';
      if (BLOCKS.test(tag) || role === 'quote') endLine(false);
      open[role]--;
    },
  }).end(html);
  endLine(false);
  return lines.join('\n');
}
