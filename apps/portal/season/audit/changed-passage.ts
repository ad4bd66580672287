/** The lines of each text from the first that differs to the last. */
export function changedPassage(before: string, after: string): [was: string, now: string] {
  const [was, now] = [before.split('\n'), after.split('\n')];
  const shorter = Math.min(was.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && was[head] === now[head]) head += 1;
  while (head + tail < shorter && was.at(-1 - tail) === now.at(-1 - tail)) tail += 1;
  const passage = (lines: string[]): string =>
    lines
      .slice(head, lines.length - tail)
      .join('\n')
      .trim();
  return [passage(was), passage(now)];
}
