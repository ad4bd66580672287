import { isReferenceLine } from './tokens';

/** No throw is this long, and cutting lines keeps every pattern below quick. */
const MAX_LINE_LENGTH = 300;

const QUOTED = /^[>|]/;
const SEPARATOR = /^([_=*-]{5,}|-{2,} ?[^-]+ ?-{2,}|Begin forwarded message:)$/i;
const HEADER = /^\*?[\p{L} ]{1,16}[:：]\*? ?\S/u;
const FROM_HEADER = /^\*?(from|von|de|da|van|från|fra|od|от|差出人|发件人) ?[:：]/iu;
const SIGNATURE = /^(--|—|(sent|get outlook|von meinem|envoyé|enviado|inviato|verzonden) .*)$/i;
const SIGN_OFF =
  /^(thanks|thank you|many thanks|thx|cheers|best|(best|kind|warm) (regards|wishes)|regards|sincerely|yours|love|(viele |liebe )?grüße|gruß|cordialement|saludos)[,.!]?$/i;
const ATTRIBUTION_END = /[:：]$/;
const ATTRIBUTION_PART = /[\d@]/;

function tidy(line: string): string {
  return line
    .slice(0, MAX_LINE_LENGTH)
    .replace(/\p{Default_Ignorable_Code_Point}|\uFFFC/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether the answered mail starts here with no `>` before its lines, as Outlook writes it. */
function beginsHistory(lines: readonly string[], index: number): boolean {
  const [line = '', ...next] = lines.slice(index, index + 3);
  if (SEPARATOR.test(line) || FROM_HEADER.test(line)) return true;
  return line.includes('@') && next.length === 2 && [line, ...next].every((each) => HEADER.test(each));
}

/** Takes "On Monday, X wrote:" off the end, in any language, even if it was wrapped. */
function dropAttribution(own: string[]): void {
  while (own.at(-1) === '') own.pop();
  if (!ATTRIBUTION_END.test(own.at(-1) ?? '')) return;
  own.pop();
  for (let wraps = 0; wraps < 2 && ATTRIBUTION_PART.test(own.at(-1) ?? ''); wraps++) own.pop();
}

function unquoted(lines: readonly string[]): string[] {
  const own: string[] = [];
  let quoting = false;
  for (const [index, line] of lines.entries()) {
    if (QUOTED.test(line)) {
      if (!quoting) dropAttribution(own);
      quoting = true;
      continue;
    }
    if (SIGNATURE.test(line) || SIGN_OFF.test(line) || beginsHistory(lines, index)) break;
    if (quoting) own.push('');
    quoting = false;
    own.push(line);
  }
  return own;
}

/** What the sender typed, without quotes or a signature. A blank line parts its paragraphs. */
export function ownWords(text: string): string {
  const lines = text.split(/\r\n|\r|\n/).map(tidy);
  const above = unquoted(lines).join('\n').trim();
  const end = lines.findLastIndex(isReferenceLine);
  if (above || end < 0) return above;
  return unquoted(lines.slice(end + 1))
    .join('\n')
    .trim();
}
