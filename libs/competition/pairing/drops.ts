/**
 * Where the losers of each round of a winners' bracket enter the losers' bracket: the loser of match `i`, counted
 * from 0, takes place `i ^ masks[round - 1]`.
 *
 * Two players who have met start in the same part of the bracket, so the longer the masks of their rounds agree,
 * from the top bit down, the sooner they can meet again. Each mask therefore takes, bit by bit, the branch with the
 * fewest survivors of earlier rounds. A round's losers play twice before the next round's arrive, which leaves a
 * quarter of them. Those of the first round play only once.
 */
export function dropMasks(rounds: number): number[] {
  const taken: { path: string; survivors: number }[] = [];
  for (let round = 1; round <= rounds; round++) {
    const crowd = (prefix: string): number =>
      taken.reduce((sum, { path, survivors }) => sum + (path.startsWith(prefix) ? survivors : 0), 0);
    let path = '';
    while (path.length < rounds - round) path += crowd(`${path}1`) < crowd(`${path}0`) ? '1' : '0';
    taken.push({ path, survivors: round === 1 ? 8 : 4 ** round });
  }
  return taken.map(({ path }) => parseInt(`0${path}`, 2));
}
