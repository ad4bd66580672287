const MAIL = '(e-?mail|mail|message|sender)';
const FROM_OUTSIDE = new RegExp(
  [
    `\\bexternal ${MAIL}`,
    `${MAIL}\\b.{0,30}\\b(from|by) (an? |someone )?(external|outside|untrusted|unverified)`,
    `${MAIL} (originated|originates|was sent|came|is) (outside|external)`,
    `^\\W*(caution|warning|attention)?\\W*external\\W*$`,
    `(don['’]t|do not) often get e-?mail from`,
    `\\bextern(e[nrs]?|[oa]) (e-?mail|absender|afzender)`,
    `(e-?mail|nachricht) .{0,20}von außerhalb`,
    `(courriel|e-?mail|message|expéditeur|correo|remitente) (extern[eo]|provient de l['’]extérieur)`,
  ].join('|'),
  'i',
);
/** How such a notice goes on. */
const ADVICE =
  /\b(caution|warning|click(ing)?|links?|attachments?|sender|safe|phishing|suspicious|recogni[sz]e|organi[sz]ation|learn why|if in doubt|(help|service) ?desk|anhänge|absender|liens?|enlaces)\b/i;
const TAG = /^\[ ?(ext|extern|external|external e-?mail) ?\]:? ?/i;
const FRAME = /^[\s_=*#~!|+-]*$/;
const LIKE_A_THROW = /\b(rock|paper|scissors?)\b|^\p{L}([ ,.!]|$)/iu;
/** Proofpoint fences its notice, and above the fence repeats the start of the mail as a preview. */
const FENCE = { start: /^ZjQcmQRYFpfptBannerStart\b/, end: /\bZjQcmQRYFpfptBannerEnd$/ };
const PREVIEW_LINES = 6;

/** The line after a fenced notice, or 0. A fence below the first paragraph belongs to a quoted mail. */
function afterFence(lines: readonly string[], start: number): number {
  const fence = lines.slice(start, start + PREVIEW_LINES).findIndex((line) => FENCE.start.test(line));
  if (fence < 0 || lines.slice(start, start + fence).includes('')) return 0;
  return lines.findIndex((line) => FENCE.end.test(line)) + 1;
}

/** Takes off the "outside sender" notice that a mail gateway puts above what was typed, with the lines that frame it. */
export function withoutBanner(lines: readonly string[]): readonly string[] {
  const start = lines.findIndex((line) => !FRAME.test(line));
  const fenced = afterFence(lines, start);
  if (fenced > 0) return lines.slice(fenced);
  const first = lines[start] ?? '';
  if (!FROM_OUTSIDE.test(first) || first.startsWith('>') || LIKE_A_THROW.test(first))
    return TAG.test(first) ? [first.replace(TAG, ''), ...lines.slice(start + 1)] : lines;
  const isBanner = (line: string, at: number): boolean => {
    // A lone word such as "safe" ends a wrapped sentence, but after a gap it is the answer to a challenge.
    const isAdvice = ADVICE.test(line) && (line.includes(' ') || !FRAME.test(lines[at - 1] ?? ''));
    return (FROM_OUTSIDE.test(line) || isAdvice) && !LIKE_A_THROW.test(line) && !line.startsWith('>');
  };
  // A line of two dashes begins a signature.
  const end = lines.findIndex(
    (line, at) => at > start && (line === '--' || !(FRAME.test(line) || isBanner(line, at))),
  );
  return end < 0 ? [] : lines.slice(end);
}
