const TOKEN = /\btd-[0-9a-z]{24}\b/gi;

/** Lower-case letters and digits, which no mail program changes, escapes or breaks a line in. */
export function replyTokenOf(randomCharacters: string): string {
  return `td-${randomCharacters.slice(0, 24)}`;
}

export function tokensIn(text: string | undefined): string[] {
  return (text?.match(TOKEN) ?? []).map((token) => token.toLowerCase());
}

/** The last line of every mail that can be answered. It shows where a quote ends that nothing else marks. */
export function referenceLine(token: string): string {
  return `Reference: ${token}`;
}

export function isReferenceLine(line: string): boolean {
  return /^Reference: td-[0-9a-z]{24}$/i.test(line);
}
