'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { SeasonLiveSubscription, type SeasonPageFragment } from '@/generated/graphql';
import { OverallWithRace } from '@/race/overall-race';
import { Favourites, TableWithRace } from '@/race/race-table';
import { SquadTable } from '@/squads/squad-table';
import { signUpPath } from '@/tournament/paths';
import { dayText } from '@/ui/format';
import { Link } from '@/ui/link';
import { Empty, Notice, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { Bracket } from '@/bracket/bracket';
import { Champion } from './champion';
import { DeadHeats } from './tables/dead-heats';
import { isShownAsBracket } from './formats';
import { seasonPath } from './paths';
import { SeasonHead } from './season-head';
import type { SeasonLeague } from './shown';
import { StageBriefs } from './stage-briefs';
import { qualificationText, stagePhase } from './wording';

interface OverviewProps {
  league: SeasonLeague;
  rendered: SeasonPageFragment;
  search: Record<string, string | undefined>;
  asOf: string | undefined;
  /** The rest of the side column. */
  children: ReactNode;
}

export function SeasonOverview({ league, rendered, search, asOf, children }: OverviewProps): ReactNode {
  const { id } = rendered;
  const variables = asOf ? null : { id, after: search.after };
  const season = {
    ...useLive(SeasonLiveSubscription, variables, rendered, (pushed) => pushed.seasonUpdated),
    league,
  };
  const { stages, standings } = season;
  const path = seasonPath(league.slug, id);
  const brackets = asOf ? [] : stages.filter(isShownAsBracket);

  return (
    <>
      <SeasonHead
        season={season}
        deck={asOf && search.on && `As it stood at the end of ${dayText(search.on)}.`}
      />
      {season.signUp && season.signUp.status !== 'ENDED' && (
        <Notice>
          Its players will be drawn from <Link href={signUpPath(league.slug, id)}>the sign-up</Link>.
        </Notice>
      )}
      {!asOf && <Champion season={season} />}
      {!asOf && <DeadHeats heats={season.deadHeats} />}
      <StageBriefs
        season={season}
        stages={stages.filter((stage) => !isShownAsBracket(stage))}
        asOf={asOf}
        Table={asOf ? undefined : TableWithRace}
      />
      {brackets.map((stage) => (
        <Section key={stage.id} title={<bdi>{stage.name}</bdi>} aside={stagePhase(stage)}>
          {stage.status === 'WAITING' ? (
            <p className="prose">{qualificationText(stage)}</p>
          ) : (
            <>
              <Bracket stage={stage} rounds={stage.bracket} />
              <Favourites league={league} stage={stage} />
            </>
          )}
        </Section>
      ))}
      <div className="columns">
        <Section title="Overall table" id="overall">
          {standings.nodes.length > 0 ? (
            <OverallWithRace
              seasonId={asOf ? null : id}
              league={league}
              stages={stages}
              rows={standings.nodes}
            />
          ) : (
            <Empty title="Nothing to count yet">
              The table fills as stages begin. <Link href={`${path}/schedule`}>See when they do</Link>.
            </Empty>
          )}
          <Pager path={path} search={search} pageInfo={standings.pageInfo} />
        </Section>
        <div className="page">
          <SquadTable rows={season.squadStandings} />
          <Section title="Reading the table">
            <p className="prose">
              Each stage gives 100 points for first place and none for last, evenly spread and times its
              weight. A player’s total is the sum, across both games: press it to see its parts. Changes made
              by hand are in the <Link href={`/leagues/${league.slug}/audit`}>audit trail</Link>.
            </p>
          </Section>
          {children}
        </div>
      </div>
    </>
  );
}
