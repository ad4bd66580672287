import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { OverallQuery } from '@/generated/graphql';
import { Bracket } from '@/season/bracket';
import { Champion } from '@/season/champion';
import { endOfDay } from '@/season/days';
import { isShownAsBracket } from '@/season/formats';
import { loadSeason, seasonMetadata } from '@/season/load';
import { OverallTable } from '@/season/overall-table';
import { seasonPath } from '@/season/paths';
import { SeasonHead } from '@/season/season-head';
import { StageBriefs } from '@/season/stage-briefs';
import { AsOf, TakeAway } from '@/season/take-away';
import { qualificationText, stagePhase } from '@/season/wording';
import { readSearch, type RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { Empty, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';

export const generateMetadata = seasonMetadata();

export default async function SeasonPage(props: RouteProps<'slug' | 'id'>): Promise<ReactNode> {
  const season = await loadSeason(await props.params);
  const { id, league, stages } = season;
  const search = await readSearch(props);
  const asOf = endOfDay(search.on, league.timeZone);
  const { standings } = found(
    (await query(OverallQuery, { id, asOf, first: 100, after: search.after })).season,
  );
  const path = seasonPath(league.slug, id);
  const brackets = asOf ? [] : stages.filter(isShownAsBracket);

  return (
    <>
      <SeasonHead season={season} deck={asOf && `As it stood at the end of ${search.on}.`} />
      {!asOf && <Champion season={season} />}
      <StageBriefs season={season} stages={stages.filter((stage) => !isShownAsBracket(stage))} asOf={asOf} />
      {brackets.map((stage) => (
        <Section key={stage.id} title={<bdi>{stage.name}</bdi>} aside={stagePhase(stage)}>
          {stage.status === 'WAITING' ? (
            <p className="prose">{qualificationText(stage)}</p>
          ) : (
            <Bracket stage={stage} depth={4} />
          )}
        </Section>
      ))}
      <div className="columns">
        <Section title="Overall table" id="overall">
          {standings.nodes.length > 0 ? (
            <OverallTable league={league} stages={stages} rows={standings.nodes} />
          ) : (
            <Empty title="Nothing to count yet">
              The table fills as stages begin. <Link href={`${path}/schedule`}>See when they do</Link>.
            </Empty>
          )}
          <Pager path={path} search={search} pageInfo={standings.pageInfo} />
        </Section>
        <div className="page">
          <Section title="Reading the table">
            <p className="prose">
              Each stage gives 100 points for first place and none for last, evenly spread and times its
              weight. A player’s total is the sum, across both games. Changes made by hand are in the{' '}
              <Link href={`/leagues/${league.slug}/audit`}>audit trail</Link>.
            </p>
          </Section>
          <AsOf path={path} day={asOf && search.on} />
          <TakeAway
            csvUrl={season.standingsCsvUrl}
            asOf={asOf}
            embedPath={`/embed/seasons/${id}`}
            rows={standings.totalCount}
          />
        </div>
      </div>
    </>
  );
}
