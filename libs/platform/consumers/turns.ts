/** Runs the work of each key one piece at a time, in the order it came. */
export class Turns {
  private readonly last = new Map<string, Promise<void>>();

  take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.last.get(key) ?? Promise.resolve()).then(work);
    // The caller gets the failure. The next turn only waits for this one.
    const turn = result
      .catch(() => undefined)
      .then(() => {
        if (this.last.get(key) === turn) this.last.delete(key);
      });
    this.last.set(key, turn);
    return result;
  }

  has(key: string): boolean {
    return this.last.has(key);
  }

  /** Resolves when no key has work. */
  async idle(): Promise<void> {
    while (this.last.size > 0) await Promise.all(this.last.values());
  }
}
