'use client';

import { GAMES } from '@/ui/games';
import { type ReactNode, useState } from 'react';
import { useLinkToken } from '@/api/link-token';
import { usePushed } from '@/api/use-pushed';
import {
  EarlyFixturesSubscription,
  FixtureTimeAcceptMutation,
  FixtureTimeDeclineMutation,
  FixtureTimeProposeMutation,
  type EarlyFixtureFragment,
  type MatchFragment,
} from '@/generated/graphql';
import { Link } from '@/ui/link';
import { Notice, Section } from '@/ui/page';
import { Time } from '@/ui/time';
import { AskWhileAway, AwayRequest } from './away';
import { Proposal } from './proposal';

const MUTATIONS = {
  propose: FixtureTimeProposeMutation,
  accept: FixtureTimeAcceptMutation,
  decline: FixtureTimeDeclineMutation,
};

interface PlayEarlyProps {
  fixture: EarlyFixtureFragment;
  ownId: string;
  /** The match whose page this is on, which is what a link is good for. */
  matchId?: string;
  onAccept?(): void;
}

function isArrangeable({ mayPlayEarly, players }: EarlyFixtureFragment): boolean {
  return mayPlayEarly && !players.some(({ houseBot }) => houseBot);
}

/** Agreeing a time, or asking for more, for a fixture whose window has yet to open. */
export function PlayEarly({ fixture, matchId, ...props }: PlayEarlyProps): ReactNode {
  if (!isArrangeable(fixture) || !fixture.closesAt) return null;
  return (
    <>
      {fixture.timeRequest && <AwayRequest request={fixture.timeRequest} />}
      <Proposal
        {...props}
        about={{ fixtureId: fixture.id, matchId }}
        mutations={MUTATIONS}
        proposal={fixture.proposal}
        closesAt={fixture.closesAt}
        invitation="Play it early"
        effect="Once they accept, the match opens."
      >
        {fixture.mayAskForTime && (
          <AskWhileAway fixtureId={fixture.id} matchId={matchId} closesAt={fixture.closesAt} />
        )}
      </Proposal>
    </>
  );
}

/** The viewer's next fixtures in the stage of this match. */
export function ComingUp({ match }: { match: MatchFragment }): ReactNode {
  const [stageId, playerId] = [match.fixture?.stage.id, match.viewerSeat?.player.id];
  const { twoPlayers } = GAMES[match.game];
  const pushed = usePushed(
    EarlyFixturesSubscription,
    twoPlayers && stageId && playerId ? { stageId, playerId } : null,
  );
  const onLink = useLinkToken() !== null;
  const [accepted, setAccepted] = useState(false);
  const fixtures = pushed?.earlyFixturesUpdated.filter(isArrangeable) ?? [];
  if (!playerId || (fixtures.length === 0 && !accepted)) return null;
  return (
    <Section title="Coming up">
      {accepted && (
        <Notice tone="good">
          Agreed. That match is open now,{' '}
          {onLink ? (
            'and its link is on its way by mail'
          ) : (
            <>
              under <Link href="/moves">your move</Link>
            </>
          )}
          .
        </Notice>
      )}
      <ul className="list">
        {fixtures.map((fixture) => (
          <li key={fixture.id} className="stack-s">
            <p>
              <strong>
                <bdi>{fixture.players.find(({ id }) => id !== playerId)?.name}</bdi>
              </strong>{' '}
              <span className="small soft">
                {fixture.round.name}
                {fixture.opensAt && (
                  <>
                    , from <Time at={fixture.opensAt} />
                  </>
                )}
              </span>
            </p>
            <PlayEarly
              fixture={fixture}
              ownId={playerId}
              matchId={match.id}
              onAccept={() => setAccepted(true)}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
