import type { ReactNode } from 'react';
import { found, query, siteUrl } from '@/api/server';
import { RosterQuery } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { SearchBox } from '@/league/search-box';
import { ClaimLinks } from '@/organize/claim-links';
import { Mentions } from '@/organize/mentions';
import { AddPlayer, ClaimLink } from '@/organize/player-tools';
import { KindBadge } from '@/player/kind-badge';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { Download } from '@/ui/download';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Badge, Empty, PageHead, Section, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { numeric, Table } from '@/ui/table';

export const metadata = privatePage('Roster');

export default async function RosterPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const { id: leagueId, slug, archivedAt } = await loadOrganizedLeague((await props.params).slug);
  const search = await readSearch(props);
  const unclaimed = search.show === 'unclaimed';
  const removed = search.show === 'removed';
  const filter = unclaimed ? ({ claimed: false, kind: 'PERSON' } as const) : { removed };
  const { players } = found(
    (await query(RosterQuery, { slug, search: search.q, after: search.after, ...filter })).league,
  );
  const path = `/leagues/${slug}/organize/roster`;
  const waiting = players.nodes.filter(({ kind, claimed }) => kind === 'PERSON' && !claimed && !removed);
  const site = await siteUrl();

  return (
    <>
      <PageHead kicker={count(players.totalCount, 'player')} title="Roster">
        {!archivedAt && (
          <>
            {' '}
            <Link className="button" href={`${path}/import`}>
              Import a roster
            </Link>
            <Link className="button primary" href={`/leagues/${slug}/organize/seasons/new`}>
              Set up a season
            </Link>
          </>
        )}{' '}
      </PageHead>
      <div className="columns">
        <div className="stack">
          <div className="row spread">
            <Tabs
              label="Show"
              tabs={[
                { href: path, label: 'Everyone', current: !unclaimed && !removed },
                {
                  href: withSearch(path, { show: 'unclaimed' }),
                  label: 'Not joined yet',
                  current: unclaimed,
                },
                { href: withSearch(path, { show: 'removed' }), label: 'Removed', current: removed },
              ]}
            />
            <SearchBox action={path} label="Find a player" value={search.q} keep={{ show: search.show }} />
          </div>
          {players.nodes.length === 0 ? (
            <Empty title="Nobody here">
              Add a player, or <Link href={`${path}/import`}>import a list</Link>.
            </Empty>
          ) : (
            <Table
              label="Roster"
              columns={['Player', { label: 'E-mail address', className: 'wide-only' }, numeric('Account')]}
            >
              {players.nodes.map((player) => (
                <tr key={player.id}>
                  <th scope="row">
                    <Link href={`${path}/${player.id}`}>
                      <bdi>{player.name}</bdi>
                    </Link>
                  </th>
                  <td className="wide-only small soft">{player.email}</td>
                  <td className="num">
                    <KindBadge kind={player.kind} />
                    {removed && <Badge>Removed</Badge>}
                    {player.kind === 'PERSON' &&
                      !removed &&
                      (player.claimed ? (
                        <Badge tone="good">{player.walkIn ? 'Name only' : 'Joined'}</Badge>
                      ) : (
                        !archivedAt && <ClaimLink player={player} site={site} />
                      ))}
                  </td>
                </tr>
              ))}
            </Table>
          )}
          <div className="row spread">
            <Pager path={path} search={search} pageInfo={players.pageInfo} />
            <Download url={`/leagues/${slug}/players.csv`}>With addresses, CSV</Download>
          </div>
        </div>
        <div className="page">
          {!archivedAt && waiting.length > 1 && (
            <Section title="Get them signed in">
              <p>{waiting.length} on this page have no account, and need one to throw online.</p>
              <div className="row">
                <ClaimLinks key={search.after} players={waiting} site={site} />
              </div>
            </Section>
          )}
          {!archivedAt && (
            <Section title="Add a player">
              <AddPlayer leagueId={leagueId} />
              <p className="small soft">Open a name to edit, merge, remove or erase that player.</p>
            </Section>
          )}
          <details>
            <summary>Blank mentions of someone who was erased</summary>
            <Mentions slug={slug} />
          </details>
        </div>
      </div>
    </>
  );
}
