'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  RunningStageLiveSubscription,
  type RoundFixturesFragment,
  type RunningStageFragment,
} from '@/generated/graphql';
import type { FoundPlayers } from '@/player/player-picker';
import { RoundFixtures } from '@/season/fixtures/fixtures';
import { FORMATS } from '@/season/formats';
import { managePath } from '@/season/paths';
import { chosenRound, RoundTabs } from '@/season/fixtures/round-tabs';
import type { ShownSeason } from '@/season/shown';
import { StageFacts } from '@/season/stage-facts';
import { ABSENCES } from '@/season/wording';
import { withSearch } from '@/ui/address';
import { Badge, Section, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { PlayerLink } from '@/ui/player-link';
import { Awaited } from './changes/awaited';
import { SwapPairings } from './changes/round-tools';
import { EntrantTools, LateEntry, Reinstate, Substitute } from './entrant-tools';
import { FixtureTools } from './fixture-tools';

interface RunningProps {
  season: ShownSeason;
  stage: RunningStageFragment;
  search: Record<string, string | undefined>;
  /** For the view of the entrants. */
  pickable: FoundPlayers | null;
  /** For the view of the fixtures. */
  fixtures: RoundFixturesFragment | null;
}

function Entrants({ season, stage, search, pickable }: RunningProps): ReactNode {
  if (!stage.field || !pickable) return null;
  const { slug } = season.league;
  const { nodes, pageInfo } = stage.field;
  const picking = {
    slug,
    stageId: stage.id,
    pickable,
    enteredIds: nodes.map(({ player }) => player.id),
  };
  const open = stage.status !== 'FINISHED';
  const reopens = !stage.endedEarly && !season.closedAt;
  const admits = open && FORMATS[stage.format].offers.includes('lateEntry');
  return (
    <Section title="Entrants" aside={admits && <LateEntry {...picking} />}>
      <ul className="list">
        {nodes.map(({ player, status }) => (
          <li key={player.id} className="row spread">
            <strong>
              <PlayerLink slug={slug} player={player} />{' '}
              {status !== 'ACTIVE' && <Badge>{ABSENCES[status]}</Badge>}
            </strong>
            {open && (status === 'ACTIVE' || status === 'AWAY') && (
              <div className="row">
                <Substitute {...picking} player={player} />
                <EntrantTools
                  stage={{ id: stage.id, format: stage.format }}
                  player={player}
                  status={status}
                />
              </div>
            )}
            {(status === 'REPLACED' ? open : status === 'WITHDRAWN' && reopens) && (
              <Reinstate stage={stage} player={player} status={status} />
            )}
          </li>
        ))}
      </ul>
      <Pager path={managePath(slug, season.id, stage.id)} search={search} pageInfo={pageInfo} />
    </Section>
  );
}

/** The fixtures and the entrants of a stage that has started, with what can be done to each. */
export function RunningStage(props: RunningProps): ReactNode {
  const { season, search, fixtures } = props;
  const entrants = search.view === 'entrants';
  const variables = { id: props.stage.id, entrants, after: entrants ? search.after : undefined };
  const stage = useLive(
    RunningStageLiveSubscription,
    variables,
    props.stage,
    (pushed) => pushed.stageUpdated,
  );
  const path = managePath(season.league.slug, season.id, stage.id);
  const round = chosenRound(stage, search.round);
  const swappable =
    FORMATS[stage.format].offers.includes('pairing') && stage.status !== 'FINISHED' && fixtures?.opened;
  return (
    <div className="columns">
      <div className="stack">
        <Awaited slug={season.league.slug} stage={stage} />
        <Tabs
          label="View"
          tabs={[
            { href: path, label: 'Fixtures', current: !entrants },
            { href: withSearch(path, { view: 'entrants' }), label: 'Entrants', current: entrants },
          ]}
        />
        {entrants ? (
          <Entrants {...props} stage={stage} />
        ) : (
          <Section title="Fixtures" aside={swappable && <SwapPairings stageId={stage.id} round={fixtures} />}>
            <RoundTabs stage={stage} path={path} current={round} />
            <RoundFixtures
              stageId={stage.id}
              rendered={fixtures}
              number={round}
              paging={{ path, search }}
              tools={(fixture) => !season.closedAt && <FixtureTools fixture={fixture} />}
            />
          </Section>
        )}
      </div>
      <StageFacts stage={stage} />
    </div>
  );
}
