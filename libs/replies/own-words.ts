import { withoutBanner } from './banner';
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
const WROTE =
  /\b(wrote|writes|schrieb|schreef|skrev|scritto|escreveu|kirjoitti)\b|écrit|escribió|napisał|пишет|написал|写道/i;
const ADDRESS = /<[^\s<>@]+@[^\s<>]+ ?>/;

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

/** Whether "On Monday, X wrote:" ends on this line, and nothing marks the quote that follows it. */
function endsBareAttribution(lines: readonly string[], index: number): boolean {
  if (!ATTRIBUTION_END.test(lines[index] ?? '')) return false;
  const whole = lines.slice(Math.max(index - 1, 0), index + 1).join(' ');
  const next = lines.slice(index + 1, index + 10).find(Boolean) ?? '';
  return ATTRIBUTION_PART.test(whole) && (WROTE.test(whole) || ADDRESS.test(whole)) && !QUOTED.test(next);
}

/** Takes "On Monday, X wrote:" off the end, in any language, even if it was wrapped. */
function dropAttribution(own: string[]): void {
  while (own.at(-1) === '') own.pop();
  if (!ATTRIBUTION_END.test(own.at(-1) ?? '')) return;
  own.pop();
  for (let wraps = 0; wraps < 2 && ATTRIBUTION_PART.test(own.at(-1) ?? ''); wraps++) own.pop();
}

function unquoted(lines: readonly string[]): { own: string[]; inBareQuote: boolean } {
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
    if (endsBareAttribution(lines, index)) {
      dropAttribution(own);
      return { own, inBareQuote: true };
    }
  }
  return { own, inBareQuote: false };
}

/** What the sender typed, without quotes or a signature. A blank line parts its paragraphs. */
export function ownWords(text: string): string {
  const lines = withoutBanner(text.split(/\r\n|\r|\n/).map(tidy));
  const { own, inBareQuote } = unquoted(lines);
  const above = own.join('\n').trim();
  const end = lines.findLastIndex(isReferenceLine);
  if (end < 0 || (above && !inBareQuote)) return above;
  return [above, '', ...unquoted(lines.slice(end + 1)).own].join('\n').trim();
}
