'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { Bracket } from '@/bracket/bracket';
import {
  SeasonEmbedLiveSubscription,
  StageEmbedLiveSubscription,
  type SeasonEmbedFragment,
  type StageEmbedFragment,
} from '@/generated/graphql';
import { NoSuchDay } from '@/league/as-of';
import { OverallWithRace } from '@/race/overall-race';
import { TableWithRace } from '@/race/race-table';
import { withSearch } from '@/ui/address';
import { count, dayText } from '@/ui/format';
import { cutOf } from './tables/cut';
import { isShownAsBracket } from './formats';
import { seasonPath, stagePath } from './paths';
import { StageTable } from './tables/stage-table';

/** The day that the address asks for, and its end if there is such a day. */
interface Day {
  day?: string;
  asOf?: string;
}

/** An embedded table has chances only if its address asks for them. */
type Asked = Day & { chances: boolean };

interface EmbedProps extends Day {
  rows?: { nodes: unknown[]; totalCount: number };
  kicker: string;
  title: string;
  /** The table's page on this site. */
  path: string;
  children: ReactNode;
}

/** A table by itself, for a frame in another site. */
function Embed({ kicker, title, path, rows, day, asOf, children }: EmbedProps): ReactNode {
  return (
    <main className="embed stack-s">
      <div className="brief-head">
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <bdi className="kicker">{kicker}</bdi>
      </div>
      <NoSuchDay day={day} asOf={asOf} />
      {asOf && day && <p className="small soft">As it stood at the end of {dayText(day)}.</p>}
      {children}
      {rows && rows.totalCount > rows.nodes.length && (
        <p className="small soft">
          The top {rows.nodes.length} of {count(rows.totalCount, 'player')}.
        </p>
      )}
      <a className="small soft" href={withSearch(path, { on: asOf && day })} target="_blank" rel="noopener">
        Results and fixtures on Throwdown
      </a>
    </main>
  );
}

export function SeasonEmbed({
  rendered,
  chances,
  ...when
}: Asked & { rendered: SeasonEmbedFragment }): ReactNode {
  const { id } = rendered;
  const { name, league, stages, standings } = useLive(
    SeasonEmbedLiveSubscription,
    when.asOf ? null : { id },
    rendered,
    (pushed) => pushed.seasonUpdated,
  );
  return (
    <Embed {...when} rows={standings} kicker={league.name} title={name} path={seasonPath(league.slug, id)}>
      <OverallWithRace
        seasonId={chances && !when.asOf ? id : null}
        league={null}
        stages={stages}
        rows={standings.nodes}
      />
    </Embed>
  );
}

export function StageEmbed({
  rendered,
  tabular,
  chances,
  ...when
}: Asked & { rendered: StageEmbedFragment; tabular: boolean }): ReactNode {
  const { id } = rendered;
  const stage = useLive(
    StageEmbedLiveSubscription,
    when.asOf ? null : { id },
    rendered,
    (pushed) => pushed.stageUpdated,
  );
  const { season, standings } = stage;
  const Table = chances && !when.asOf ? TableWithRace : StageTable;
  const asTable = tabular || !isShownAsBracket(stage);
  return (
    <Embed
      {...when}
      rows={asTable ? standings : undefined}
      kicker={season.name}
      title={stage.name}
      path={stagePath(season.league.slug, season.id, id)}
    >
      {asTable ? (
        <Table
          league={null}
          stage={stage}
          rows={standings.nodes}
          cut={cutOf(season, stage, standings.nodes)}
        />
      ) : (
        <Bracket stage={stage} rounds={stage.bracket} embedded />
      )}
    </Embed>
  );
}
