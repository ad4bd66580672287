import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { EntrantsQuery, type SeasonFragment, type StageFragment } from '@/generated/graphql';
import { RoundFixtures } from '@/season/fixtures';
import { FORMATS } from '@/season/formats';
import { managePath } from '@/season/paths';
import { chosenRound, RoundTabs } from '@/season/round-tabs';
import { ABSENCES } from '@/season/wording';
import { withSearch } from '@/ui/address';
import { Badge, Section, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { PlayerLink } from '@/ui/player-link';
import { EntrantTools, LateEntry, Substitute } from './entrant-tools';
import { FixtureTools } from './fixture-tools';
import { loadPickable } from './load';

interface RunningProps {
  season: SeasonFragment;
  stage: StageFragment;
  search: Record<string, string | undefined>;
}

async function Entrants({ season, stage, search }: RunningProps): Promise<ReactNode> {
  const { slug } = season.league;
  const { nodes, pageInfo } = found(
    (await query(EntrantsQuery, { id: stage.id, first: 128, after: search.after })).stage,
  ).entrants;
  const picking = {
    slug,
    stageId: stage.id,
    pickable: await loadPickable(slug),
    enteredIds: nodes.map(({ player }) => player.id),
  };
  const open = stage.status !== 'FINISHED';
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
          </li>
        ))}
      </ul>
      <Pager path={managePath(slug, season.id, stage.id)} search={search} pageInfo={pageInfo} />
    </Section>
  );
}

/** The fixtures and the entrants of a stage that has started, with what can be done to each. */
export function RunningStage({ season, stage, search }: RunningProps): ReactNode {
  const path = managePath(season.league.slug, season.id, stage.id);
  const round = chosenRound(stage, search.round);
  const entrants = search.view === 'entrants';
  return (
    <div className="stack">
      <Tabs
        label="View"
        tabs={[
          { href: path, label: 'Fixtures', current: !entrants },
          { href: withSearch(path, { view: 'entrants' }), label: 'Entrants', current: entrants },
        ]}
      />
      {entrants ? (
        <Entrants season={season} stage={stage} search={search} />
      ) : (
        <Section title="Fixtures">
          <RoundTabs stage={stage} path={path} current={round} />
          <RoundFixtures
            stage={stage}
            number={round}
            paging={{ path, search }}
            tools={(fixture) => !season.closedAt && <FixtureTools fixture={fixture} />}
          />
        </Section>
      )}
    </div>
  );
}
