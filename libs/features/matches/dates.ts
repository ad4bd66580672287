export function dateOf(time: number | null | undefined): Date | null {
  return time == null ? null : new Date(time);
}
