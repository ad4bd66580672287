'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { usePushed } from '@/api/use-pushed';
import { Bracket } from '@/bracket/bracket';
import { EarlyRounds } from '@/bracket/early-rounds';
import { UpNext } from '@/bracket/up-next';
import {
  DisputesLiveSubscription,
  type LeagueFragment,
  type RoundFixturesFragment,
  SignUpDrawUndoMutation,
  type TournamentPlayFragment,
  TournamentPlayLiveSubscription,
} from '@/generated/graphql';
import { chanceColumns, RaceBeside } from '@/race/race-table';
import { useRace } from '@/race/use-race';
import { Disputes } from '@/scoring/disputes';
import { MatchesOn } from '@/scoring/matches-on';
import { RoundFixtures } from '@/season/fixtures/fixtures';
import { BRIEF } from '@/season/fixtures/round-extent';
import { FORMATS, isShownAsBracket } from '@/season/formats';
import { StageTable } from '@/season/tables/stage-table';
import { listOf, stagePhase } from '@/season/wording';
import { SquadTable } from '@/squads/squad-table';
import { withSearch } from '@/ui/address';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Link } from '@/ui/link';
import { LivePage } from '@/ui/live-page';
import { Section } from '@/ui/page';

interface PlayProps {
  league: LeagueFragment;
  seasonId: string;
  rendered: TournamentPlayFragment;
  fixtures: RoundFixturesFragment | null;
  /** The stage's own page. */
  path: string;
}

/** A tournament from its draw to its champion. */
export function TournamentPlay({ league, seasonId, rendered, fixtures, path }: PlayProps): ReactNode {
  const { id } = rendered;
  const tabular = !isShownAsBracket(rendered);
  const stage = useLive(
    TournamentPlayLiveSubscription,
    { id, tabular },
    rendered,
    (pushed) => pushed.stageUpdated,
  );
  const desk = usePushed(DisputesLiveSubscription, league.viewerCanKeepScore ? { slug: league.slug } : null);
  const { leaders, standings, currentRound } = stage;
  const race = useRace(stage);
  const finished = stage.status === 'FINISHED';
  const bracket = { stage, rounds: stage.bracket ?? [], playerId: league.viewerPlayer?.id };
  const more = withSearch(path, { view: 'fixtures' });
  const crowded = FORMATS[stage.format].twoPlayers && Math.floor(stage.entrantCount / 2) > BRIEF;
  return (
    <LivePage value>
      {finished && leaders.length > 0 && (
        <div className="champion stack-s">
          <p className="kicker">{leaders.length > 1 ? 'Joint champions' : 'Champion'}</p>
          <p className="headline">{listOf(leaders)}</p>
        </div>
      )}
      {league.viewerPlayer && <UpNext stageId={id} playerId={league.viewerPlayer.id} rendered={null} />}
      {league.viewerIsOrganizer && !finished && stage.settled.totalCount === 0 && (
        <div className="row">
          <ConfirmButton
            mutation={SignUpDrawUndoMutation}
            input={{ seasonId }}
            title="Undo the draw?"
            description="The matches that are on are voided, and the sign-up goes on with its list as it was."
            confirm="Undo it"
          >
            Undo the draw
          </ConfirmButton>
        </div>
      )}
      {desk && <Disputes {...desk.leagueUpdated.league} />}
      <EarlyRounds {...bracket} more={more} />
      {tabular && crowded && league.viewerCanKeepScore && <MatchesOn stageId={id} />}
      {tabular && currentRound && !finished && (
        <Section title="This round">
          <RoundFixtures stageId={id} rendered={fixtures} number={currentRound.number} more={more} />
        </Section>
      )}
      <Section
        title={tabular ? 'Table' : 'Bracket'}
        aside={
          <>
            {stagePhase(stage)} · <Link href={more}>All fixtures</Link>
          </>
        }
      >
        {standings ? (
          <StageTable
            league={league}
            stage={stage}
            rows={standings.nodes}
            cut={null}
            extra={chanceColumns(race)}
          />
        ) : (
          <Bracket {...bracket} stays />
        )}
        {standings?.pageInfo.hasNextPage && <Link href={path}>The whole table</Link>}
      </Section>
      <RaceBeside league={league} stageId={id} race={race} path={path} tabular={tabular} />
      <SquadTable rows={stage.squadStandings} />
    </LivePage>
  );
}
