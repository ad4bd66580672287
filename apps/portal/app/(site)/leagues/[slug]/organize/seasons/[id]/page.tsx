import type { ReactNode } from 'react';
import { query } from '@/api/server';
import {
  LeadersQuery,
  SeasonReopenMutation,
  SeasonStartMutation,
  type SeasonFragment,
  type StageFragment,
} from '@/generated/graphql';
import { CopySeason } from '@/organize/changes/copy-season';
import { SeasonClock } from '@/organize/changes/season-clock';
import { SettleHeat } from '@/organize/changes/settle-heat';
import { loadOrganizedSeason } from '@/organize/load';
import { SeasonRemoval } from '@/organize/season-removal';
import { CloseSeason, RenameSeason } from '@/organize/season-tools';
import { DraftTools } from '@/organize/stage-tools';
import { nextMonday } from '@/season/days';
import { DeadHeats } from '@/season/tables/dead-heats';
import { managePath, seasonPath } from '@/season/paths';
import { listOf, qualificationText, seasonPhase, stageLine, stagePhase } from '@/season/wording';
import { signUpPath } from '@/tournament/paths';
import type { RouteProps } from '@/ui/address';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Badge, PageHead, Section } from '@/ui/page';
import { Time } from '@/ui/time';

export const metadata = privatePage('Manage a season');

function StageItem({ season, stage }: { season: SeasonFragment; stage: StageFragment }): ReactNode {
  const draft = stage.status === 'DRAFT' || stage.status === 'WAITING';
  return (
    <li className="row spread">
      <div>
        <h3>
          <bdi>{stage.name}</bdi>{' '}
          <Badge tone={stage.status === 'RUNNING' ? 'good' : undefined}>{stagePhase(stage)}</Badge>
        </h3>
        <p className="small soft">
          {stageLine(stage)}
          {stage.calendar && (
            <>
              {' '}
              · from <Time at={stage.calendar.startDate} show="date" zone="UTC" />
            </>
          )}
        </p>
        <p className="small soft">{qualificationText(stage)}</p>
      </div>
      <div className="row">
        <Link className="button small" href={managePath(season.league.slug, season.id, stage.id)}>
          {draft ? 'Edit' : 'Manage'}
          <span className="visually-hidden"> {stage.name}</span>
        </Link>
        {draft && <DraftTools stage={stage} />}
      </div>
    </li>
  );
}

export default async function ManageSeason({ params }: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const season = await loadOrganizedSeason(await params);
  const { id, league, stages, closedAt } = season;
  const drafts = stages.filter(({ status }) => status === 'DRAFT');
  const finished = stages.length > 0 && stages.every(({ status }) => status === 'FINISHED');
  const leaders = finished && !closedAt ? (await query(LeadersQuery, { id })).season : null;
  return (
    <>
      <PageHead kicker={seasonPhase(season)} title={<bdi>{season.name}</bdi>}>
        <Link className="button quiet small" href={seasonPath(league.slug, id)}>
          Public page
        </Link>
        {drafts.length > 0 && stages.every(({ status }) => status === 'DRAFT' || status === 'WAITING') && (
          <Link className="button quiet small" href={signUpPath(league.slug, id)}>
            Sign-up
          </Link>
        )}
        {!closedAt && (
          <Link className="button quiet small" href={`${managePath(league.slug, id)}/squads`}>
            Squads
          </Link>
        )}
        <RenameSeason season={season} />
        <SeasonClock season={season} />
        <SeasonRemoval season={season} />
        {drafts.some(({ entrants, qualification }) => qualification || entrants.totalCount > 0) && (
          <ConfirmButton
            mutation={SeasonStartMutation}
            input={{ seasonId: id }}
            look="primary"
            title="Start the season?"
            confirm="Start it"
            description={`This starts ${listOf(drafts)}. The draw is then fixed, and rounds open by themselves. This cannot be undone.`}
          >
            Start the season
          </ConfirmButton>
        )}
      </PageHead>
      <DeadHeats
        heats={season.deadHeats}
        tools={(heat) => heat.stage && !closedAt && <SettleHeat heat={heat} />}
      />
      <div className="columns">
        <Section title="Stages">
          <ul className="list">
            {stages.map((stage) => (
              <StageItem key={stage.id} season={season} stage={stage} />
            ))}
          </ul>
          {!closedAt && (
            <div className="row">
              <Link className="button quiet" href={`${managePath(league.slug, id)}/stages/new`}>
                Add a stage
              </Link>
            </div>
          )}
        </Section>
        <Section title="When it is over">
          <p className="prose">
            Once every stage has finished, close the season to name its champion. A copy then sets up the next
            one, with promotion and relegation.
          </p>
          <div className="row">
            {closedAt ? (
              <ConfirmButton
                mutation={SeasonReopenMutation}
                input={{ seasonId: id }}
                title="Reopen the season?"
                confirm="Reopen it"
                description="Any match that a correction has called for starts now. Nobody holds the title until the season is closed again."
              >
                Reopen the season
              </ConfirmButton>
            ) : (
              <CloseSeason season={season} leaders={leaders} />
            )}
            <CopySeason season={season} startDate={nextMonday(league.timeZone)} />
          </div>
        </Section>
      </div>
    </>
  );
}
