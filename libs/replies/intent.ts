const GREETING =
  /^(hi|hello|hey|dear|hallo|hola|bonjour|good (morning|afternoon|evening))\b[^,!.:]{0,30}[,!.:]?/i;
const LEAD_IN =
  /^((ok(ay)?|fine|sorry|actually)[,.!]? )?(i(['’]ll| will)? (throw|play|choose|pick|go with|take)|i['’]m (throwing|going with)|my (throw|move|choice|answer)( is)?:?|make (it|that)|throw:?) /i;
const COURTESY = /[,.!]? (please|thanks|thank you|it is|again|this time|for me)$/i;
const DECORATION = /^[\s"'“”‘’«»*([]+|[\s"'“”‘’«»*)\].,!…:;🙂😀😊😉🤞-]+$/gu;
const CORRECTION =
  /^\W*(no|not|or)\b|\b(wait|actually|sorry|instead|rather|change|mean|meant|make (it|that)|kidding|wh?oops|oops|correction|never ?mind|second thoughts?|(scratch|ignore|forget|cancel) (it|that|this))\b/i;
const HESITATION = /\b(no|not|or)\b/i;
/** Footers about printing and liability, and our own instructions where nothing marks them as a quote. */
const BOILERPLATE =
  /\bprint(ing|ed)? (this|it|out|e-?mails?|only|unless)|\b(you|before|not|to) print|\b(sav(e|es|ing)|wast(e|es|ing)|recycled) paper|\bpaper([ -]free| (cop(y|ies)|forms?|invoices?))\b|\bgo(ing)? green\b|\bliability\b|intended recipient|alone on the first line/i;
const SYMBOLS = new Map([
  ...[...'✊👊🪨'].map((symbol) => [symbol, 'rock'] as const),
  ...[...'✋🖐📄📃'].map((symbol) => [symbol, 'paper'] as const),
  ...[...'✌✂'].map((symbol) => [symbol, 'scissors'] as const),
  ['scissor', 'scissors'],
  ['space', '_'],
]);
/** More than anybody types around a throw. */
const MAX_LINES = 40;

type Read<Meaning> = (phrase: string) => Meaning | null;

function meaningOf<Meaning>(line: string, read: Read<Meaning>): Meaning | null {
  const bare = (text: string): string => text.replace(DECORATION, '');
  const plain = line.normalize('NFKC').replace(/\p{Emoji_Modifier}/gu, '');
  const phrase = bare(bare(plain).replace(LEAD_IN, '').replace(COURTESY, '')).toLowerCase();
  return phrase ? (read(phrase) ?? read(SYMBOLS.get(phrase) ?? phrase)) : null;
}

/**
 * What a reply asks for: its first line, after any greeting, must be one thing that `read` knows and nothing else.
 * Null if it is not, or if the rest casts doubt on it. A wrong guess would cost a player the game, and asking costs a mail.
 */
export function readIntent(words: string, read: Read<string>): string | null {
  const [first = '', ...rest] = words
    .replace(GREETING, (hello) => (namesAny(hello, read) ? hello : ''))
    .trim()
    .split('\n', MAX_LINES);
  const meaning = meaningOf(first, read);
  if (meaning === null) return null;

  const other: Read<string> = (phrase) => (read(phrase) === meaning ? null : read(phrase));
  const paragraphEnd = rest.includes('') ? rest.indexOf('') : rest.length;
  const doubtful = rest.some(
    (line, index) =>
      meaningOf(line, other) !== null || (mayTakeBack(line, index < paragraphEnd) && namesAny(line, other)),
  );
  return doubtful ? null : meaning;
}

function mayTakeBack(line: string, isBesideThrow: boolean): boolean {
  return CORRECTION.test(line) || ((isBesideThrow || HESITATION.test(line)) && !BOILERPLATE.test(line));
}

/** Single letters are left out: they are initials and words far more often than throws. */
function namesAny(line: string, read: Read<string>): boolean {
  return (line.toLowerCase().match(/\p{L}{2,}/gu) ?? []).some((word) => read(word) !== null);
}
