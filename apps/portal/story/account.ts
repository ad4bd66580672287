import type { BetrayalFragment, StoryFragment, StoryRoundFragment } from '@/generated/graphql';
import { count, isolate } from '../ui/format';

const AND = new Intl.ListFormat('en-GB');

const campsText = (camps: StoryRoundFragment['camps']): string =>
  AND.format(camps.map((camp) => `${camp.count.toLocaleString('en')} on ${camp.choice.toLowerCase()}`));

/** Those who were still in and made no throw, whether they missed it or conceded. */
export function absentFrom({ playerCount, camps }: StoryRoundFragment): number {
  return camps.reduce((left, camp) => left - camp.count, playerCount);
}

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

function endText(last: StoryRoundFragment, winner: string, turned: boolean): string | null {
  if (!last.winnerChoice) return null;
  const hand = last.winnerChoice.toLowerCase();
  const beaten = last.camps.filter(({ out }) => out);
  const absent = absentFrom(last);
  const deeds = [
    beaten.length > 0 && `put out ${campsText(beaten)}`,
    absent > 0 && `outlasted ${absent.toLocaleString('en')} who did not throw`,
  ].filter((deed) => typeof deed === 'string');
  const when = turned ? `The game turned in its last round, when` : `In round ${last.number},`;
  return deeds.length > 0
    ? `${when} ${winner} ${turned ? 'alone ' : ''}threw ${hand}${deeds.length > 1 ? ',' : ' and'} ${AND.format(deeds)}.`
    : null;
}

/** A few sentences on how the game began, turned and ended. */
export function accountOf(story: StoryFragment, winnerName: string | undefined): string[] {
  const { rounds, turningPoint } = story;
  const [first, last] = [rounds[0], rounds.at(-1)];
  if (!first || !last) return [];
  const winner = isolate(winnerName ?? '');
  const stalemates = rounds.filter(({ outCount }) => outCount === 0).length;
  const left = last.playerCount - last.outCount;
  const absent =
    absentFrom(first) > 0 ? `, while ${absentFrom(first).toLocaleString('en')} did not throw` : '';
  const turnedLast = turningPoint?.round === last.number;
  const end = left === 1 ? endText(last, winner, turnedLast) : null;
  return [
    first.camps.length > 0 && `It opened with ${campsText(first.camps)}${absent}.`,
    !(end && turnedLast) && turnText(story, winner),
    stalemates > 0 && `Nobody went out in ${count(stalemates, 'round')} of the ${rounds.length}.`,
    winnerName === undefined ? `The last ${left.toLocaleString('en')} could not be parted.` : end,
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
