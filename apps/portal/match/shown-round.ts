/** The closed round that an address asks for with `?round=`, or else the latest. */
export function shownRound(asked: string | null | undefined, latest: number): number {
  return asked && /^\d+$/.test(asked) ? Math.min(Number(asked), latest) : latest;
}
