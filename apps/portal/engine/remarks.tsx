import type { ReactNode } from 'react';
import type { JudgedThrowFragment } from '@/generated/graphql';
import { Tile } from '@/match/tile';
import { Link } from '@/ui/link';
import { bluffText, strongerText, verdictText, whyText } from './advice';

interface Reviewed {
  throws: JudgedThrowFragment[];
  missedChallenges: number[];
}

export function slipsOf({ throws, missedChallenges }: Reviewed): JudgedThrowFragment[] {
  return throws.filter(({ flaw, round }) => flaw || missedChallenges.includes(round));
}

interface Props {
  matchId: string;
  seat: Reviewed;
  opponent?: Reviewed;
}

/** The rounds in which a player could have done better. */
export function Remarks({ matchId, seat, opponent }: Props): ReactNode {
  const slips = slipsOf(seat);
  if (slips.length === 0) return <p className="soft">The engine finds no fault with these throws.</p>;
  return (
    <ol className="list">
      {slips.map((judged) => {
        const { round, choice, flaw, stronger } = judged;
        const missed = seat.missedChallenges.includes(round) && opponent?.throws[round - 1];
        return (
          <li key={round} className="remark">
            <Tile choice={choice} />
            <div className="small">
              <p>
                <Link href={`/matches/${matchId}?round=${round}`}>Round {round}</Link>
                {flaw && <strong className="bad"> {verdictText(judged)}</strong>}
              </p>
              {flaw && <p>{whyText(judged)}</p>}
              {stronger.length > 0 && (
                <p>
                  <strong>Stronger:</strong> {strongerText(judged)}.
                </p>
              )}
              {missed && (
                <p>
                  <strong>A challenge would have won</strong> after this round: {bluffText(missed)}.
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
