const LINE_EVERY_MS = 1000;

/** Shows the work's progress on stderr: one changing line on a terminal, and elsewhere a line now and then. */
export async function showingProgress<T>(
  work: (report: (progress: string) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  const rewrite = (text: string): void => void stderr.write(`\r${text}\x1b[K`);
  if (stderr.isTTY) return work(rewrite).finally(() => rewrite(''));

  let shownAt = -Infinity;
  return work((progress) => {
    if (performance.now() - shownAt < LINE_EVERY_MS) return;
    shownAt = performance.now();
    stderr.write(`${progress}\n`);
  });
}
