/** How much of a round is shown: its first few fixtures, or a page of them. */
export type Extent = 'brief' | { after?: string };

export const BRIEF = 8;
const PAGE = 64;

export function pageOf(extent: Extent): { first: number; after?: string } {
  return extent === 'brief' ? { first: BRIEF } : { first: PAGE, after: extent.after };
}
