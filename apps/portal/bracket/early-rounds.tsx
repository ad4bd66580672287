import type { ReactNode } from 'react';
import { usePushed } from '@/api/use-pushed';
import {
  type BracketRoundFragment,
  OwnPathLiveSubscription,
  type StageOutlineFragment,
} from '@/generated/graphql';
import { MatchesOn } from '@/scoring/matches-on';
import { useKeepsScore } from '@/scoring/score-fixture';
import { FixtureLine } from '@/season/fixtures/fixture-line';
import { RoundFixtures } from '@/season/fixtures/fixtures';
import { Section } from '@/ui/page';

function OwnPath({ id, playerId }: { id: string; playerId: string }): ReactNode {
  const fixtures = usePushed(OwnPathLiveSubscription, { id, playerId })?.stageUpdated.fixtures.nodes ?? [];
  if (fixtures.length === 0) return null;
  return (
    <Section title="Your path">
      <ul className="fixtures">
        {fixtures.map((fixture) => (
          <li key={fixture.id}>
            <FixtureLine fixture={fixture} />
            <p className="fixture-note">{fixture.name}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface EarlyRoundsProps {
  stage: StageOutlineFragment;
  /** Those that the bracket draws. */
  rounds: BracketRoundFragment[];
  playerId: string | undefined;
  /** The address of the stage's fixtures. */
  more: string;
}

/** What stands in for the rounds of a large bracket that are too high to draw. */
export function EarlyRounds({ stage, rounds, playerId, more }: EarlyRoundsProps): ReactNode {
  const keepsScore = useKeepsScore();
  const { id, currentRound } = stage;
  const firstDrawn = rounds[0]?.number ?? 1;
  if (firstDrawn === 1 || !currentRound) return null;
  return (
    <>
      {playerId && <OwnPath id={id} playerId={playerId} />}
      {keepsScore ? (
        <MatchesOn stageId={id} />
      ) : (
        currentRound.number < firstDrawn && (
          <Section title="This round">
            <RoundFixtures stageId={id} rendered={null} number={currentRound.number} more={more} />
          </Section>
        )
      )}
    </>
  );
}
