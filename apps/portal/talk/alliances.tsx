import { useState, type ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import { AlliancesSubscription, type MatchFragment, type PublishedTeamsFragment } from '@/generated/graphql';
import { useShownRound } from '@/match/ending/replay';
import { Section } from '@/ui/page';
import { Verdicts } from './conduct';

export type PublishedRound = PublishedTeamsFragment['publishedTeams'];

interface AlliancesProps {
  match: MatchFragment;
  /** The teams of the round that the address named, if the match was over by then. */
  rendered: PublishedRound | undefined;
}

/** Every team of the round that the replay is at. */
export function Alliances({ match, rendered }: AlliancesProps): ReactNode {
  const round = useShownRound(match.closedRoundCount);
  const [paged, setPaged] = useState<{ round: number; after: string | null }>();
  const after = paged?.round === round ? paged.after : null;
  const pushed = usePushed(AlliancesSubscription, { matchId: match.id, round, after });
  const teams = pushed?.matchAdvanced.talk?.publishedTeams ?? rendered;
  if (!teams) return null;
  const { nodes, pageInfo } = teams;
  const shown = nodes[0]?.number ?? round;

  return (
    <div className="talk">
      <Section
        title={shown > 0 ? `Alliances in round ${shown}` : 'Alliances'}
        aside="Step through the replay for other rounds"
      >
        {nodes.length === 0 && <p className="small soft">There were no teams at this point.</p>}
        {nodes.map((team, at) => (
          <div key={at} className="stack-s">
            <h3>
              <bdi>{team.name}</bdi>{' '}
              {team.caller && (
                <span className="small soft">
                  whipped by <bdi>{team.caller.name}</bdi>
                </span>
              )}
            </h3>
            <Verdicts viewerId={match.league.viewerPlayer?.id} round={team} />
          </div>
        ))}
        {(after !== null || pageInfo.hasNextPage) && (
          <div className="row">
            <button
              type="button"
              className="button quiet small"
              onClick={() => setPaged({ round, after: pageInfo.hasNextPage ? pageInfo.endCursor : null })}
            >
              {pageInfo.hasNextPage ? 'More teams' : 'The first teams'}
            </button>
          </div>
        )}
      </Section>
    </div>
  );
}
