/** Sorts, and gathers the items that compare equal. Within a group they keep the order they came in. */
export function groupsOf<T>(items: readonly T[], compare: (a: T, b: T) => number): T[][] {
  const groups: T[][] = [];
  for (const item of items.toSorted(compare)) {
    const group = groups.at(-1);
    if (group?.[0] !== undefined && compare(group[0], item) === 0) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** A group shares a rank, and the next rank skips as many places: 1, 2, 2, 4. */
export function withRanks<T>(groups: readonly (readonly T[])[]): (T & { rank: number })[] {
  let above = 0;
  return groups.flatMap((group) => {
    const rank = above + 1;
    above += group.length;
    return group.map((item) => ({ rank, ...item }));
  });
}
