import { handOf, LETTERS, type ClassicBot, type Hand } from '@throwdown/classic-strategies';

export const NEW_MATCH = 'new';

/** Takes either case, and the spaces and carriage return that a program may print around it. */
export function readThrow(line: string): Hand | undefined {
  return handOf(line.trim().toUpperCase());
}

/** A short, printable quotation of what another program sent. */
export function quote(line: string): string {
  return JSON.stringify(line.length > 40 ? `${line.slice(0, 40)}...` : line);
}

/** The bot's side of the protocol: a throw for each line. Blank lines are passed over. */
export async function* speakProtocol(
  lines: AsyncIterable<string> | Iterable<string>,
  newBot: () => ClassicBot,
): AsyncGenerator<string> {
  let match: { bot: ClassicBot; thrown: Hand } | undefined;
  let number = 0;
  for await (const line of lines) {
    number++;
    if (line.trim() === '') continue;
    if (line.trim().toLowerCase() === NEW_MATCH) {
      const bot = newBot();
      match = { bot, thrown: bot.choose() };
    } else {
      const theirs = readThrow(line);
      if (theirs === undefined) throw new Error(`Line ${number} is ${quote(line)}. Send new, R, P or S.`);
      if (!match) throw new Error(`Line ${number} is a throw, but no match has begun. Send new first.`);
      match.bot.observe(match.thrown, theirs);
      match.thrown = match.bot.choose();
    }
    yield LETTERS[match.thrown];
  }
}
