import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { HallOfFameQuery } from '@/generated/graphql';
import { HonourList } from '@/honours/honour-list';
import { Records } from '@/honours/records';
import { leagueMetadata, loadLeague } from '@/league/load';
import { Avatar } from '@/player/avatar';
import { ShareButton } from '@/share/share-button';
import { readSearch, type RouteProps } from '@/ui/address';
import { GAME_LIST, GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Empty, PageHead, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { PlayerLink } from '@/ui/player-link';
import { numeric, Table } from '@/ui/table';

export const generateMetadata = leagueMetadata(
  'Hall of fame',
  'Titles, podiums, records and streaks.',
  'fame',
);

export default async function HallOfFamePage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadLeague((await props.params).slug);
  const { slug } = league;
  const search = await readSearch(props);
  const { hallOfFame, honours, ...records } = found(
    (await query(HallOfFameQuery, { slug, after: search.after })).league,
  );
  const home = `/leagues/${slug}`;
  return (
    <>
      <PageHead kicker="Titles and records" title="Hall of fame">
        <ShareButton />
      </PageHead>
      {hallOfFame.nodes.length === 0 ? (
        <Empty title="No titles yet">
          The first is won when a <Link href={`${home}/seasons`}>season or tournament</Link> closes.{' '}
          {league.viewerIsOrganizer && !league.archivedAt && (
            <Link href={`${home}/organize/import/champions`}>Add past champions</Link>
          )}
        </Empty>
      ) : (
        <div className="columns">
          <Section title="Podiums">
            <Table
              label="Titles and podiums"
              columns={[
                { label: '#', title: 'Rank', className: 'rank' },
                'Player',
                numeric('Titles'),
                numeric('2nd'),
                numeric('3rd'),
              ]}
            >
              {hallOfFame.nodes.map(({ rank, player, titles, seconds, thirds }) => (
                <tr key={player.id} aria-current={player.id === league.viewerPlayer?.id || undefined}>
                  <td className="rank">{rank}</td>
                  <th scope="row">
                    <span className="with-avatar">
                      <Avatar playerId={player.id} /> <PlayerLink slug={slug} player={player} />
                    </span>
                  </th>
                  <td className="num key">{titles}</td>
                  <td className="num">{seconds}</td>
                  <td className="num">{thirds}</td>
                </tr>
              ))}
            </Table>
            <Pager path={`${home}/hall-of-fame`} search={search} pageInfo={hallOfFame.pageInfo} />
          </Section>
          <Section title="Latest champions" aside={<Link href={`${home}/seasons`}>Every season</Link>}>
            <HonourList slug={slug} honours={honours.nodes} />
          </Section>
        </div>
      )}
      {GAME_LIST.filter((game) => records[game].length > 0).map((game) => (
        <Section key={game} title={`${GAMES[game].short} records`} aside="In rated matches">
          <Records league={league} game={game} records={records[game]} />
        </Section>
      ))}
    </>
  );
}
