import type { BetrayalFragment, StoryFragment, StoryRoundFragment } from '@/generated/graphql';
import { count, isolate } from '@/ui/format';

const AND = new Intl.ListFormat('en-GB');

const campsText = (camps: StoryRoundFragment['camps']): string =>
  AND.format(camps.map((camp) => `${camp.count.toLocaleString('en')} on ${camp.choice.toLowerCase()}`));

function turnText({ rounds, turningPoint }: StoryFragment, winner: string): string | null {
  const round = turningPoint && rounds[turningPoint.round - 1];
  if (!round) return null;
  const [out, left] = [true, false].map((went) => round.camps.filter((camp) => camp.out === went));
  const when = `The game turned in round ${round.number}`;
  if (turningPoint.kind === 'UPSET')
    return `${when}, when ${campsText(left ?? [])} put out ${campsText(out ?? [])}.`;
  if (turningPoint.kind === 'BIGGEST_CUT')
    return `${when}, which put out ${round.outCount.toLocaleString('en')} of ${round.playerCount.toLocaleString('en')}.`;
  const own = round.camps.filter(({ choice }) => choice === round.winnerChoice);
  return `${when}, when ${winner} survived by one throw: ${campsText(own)} stayed, and ${campsText(out ?? [])} went out.`;
}

/** A few sentences on how the game began, turned and ended. */
export function accountOf(story: StoryFragment, winnerName: string | undefined): string[] {
  const { rounds } = story;
  const [first, last] = [rounds[0], rounds.at(-1)];
  if (!first || !last) return [];
  const winner = isolate(winnerName ?? '');
  const stalemates = rounds.filter(({ outCount }) => outCount === 0).length;
  const left = last.playerCount - last.outCount;
  const others = last.outCount === 1 ? 'last rival' : `other ${last.outCount.toLocaleString('en')}`;
  return [
    first.camps.length > 0 && `It opened with ${campsText(first.camps)}.`,
    turnText(story, winner),
    stalemates > 0 && `${count(stalemates, 'round')} put nobody out.`,
    winnerName !== undefined && last.winnerChoice
      ? `In round ${last.number}, ${winner} threw ${last.winnerChoice.toLowerCase()} and outlasted the ${others}.`
      : winnerName === undefined && `The last ${left.toLocaleString('en')} could not be parted.`,
  ].filter((sentence) => typeof sentence === 'string');
}

export function betrayalText({
  round,
  player,
  teamName,
  pledge,
  thrown,
  victimCount,
}: BetrayalFragment): string {
  const act = `In round ${round}, ${isolate(player.name)} pledged ${pledge.toLowerCase()} to ${isolate(teamName)} and threw ${thrown.toLowerCase()}.`;
  return victimCount > 0 ? `${act} ${count(victimCount, 'loyal team-mate')} went out.` : act;
}
