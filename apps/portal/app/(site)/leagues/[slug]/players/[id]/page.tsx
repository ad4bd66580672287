import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Report } from '@/admin/report';
import { found, query } from '@/api/server';
import { PlayerMatchesQuery, PlayerPageQuery, PlayerStyleQuery } from '@/generated/graphql';
import { PlayerHonours } from '@/honours/honour-list';
import { isSignedIn, loadLeague } from '@/league/load';
import { exactText, RatingFigure } from '@/league/ratings-table';
import { MatchCards } from '@/match/match-card';
import { Avatar } from '@/player/avatar';
import { Habits } from '@/player/habits';
import { HeadToHead } from '@/player/head-to-head';
import { History } from '@/player/history';
import { KindBadge } from '@/player/kind-badge';
import { RivalPicker } from '@/player/rival-picker';
import { PlayerFixtures } from '@/season/fixtures/player-fixtures';
import { previewOf } from '@/share/preview';
import { ShareButton } from '@/share/share-button';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { count, isolate, ordinal } from '@/ui/format';
import { gameOfSlug, GAMES, ratingText } from '@/ui/games';
import { Link } from '@/ui/link';
import { describePage } from '@/ui/metadata';
import { Empty, PageHead, Section, Stats, Tabs } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { playerPath } from '@/ui/player-link';

type Props = RouteProps<'slug' | 'id'>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { id, name, league, ratings } = found(
    (await query(PlayerPageQuery, { id: (await params).id })).player,
  );
  const places = ratings.map(
    ({ game, rank, value }) => `${ordinal(rank)} in ${GAMES[game].name} (${ratingText(game, value)})`,
  );
  return describePage(
    `${name} · ${league.name}`,
    `${places.join(', ') || 'Not rated yet'}.`,
    await previewOf(league.slug, 'player', id),
  );
}

function Figures({
  rating,
}: {
  rating: NonNullable<PlayerPageQuery['player']>['ratings'][number];
}): ReactNode {
  const { game, rank, played, wins, draws, losses, streak } = rating;
  const exact = exactText(rating);
  const items: [string, ReactNode][] = [
    ['Rating', <RatingFigure key="rating" game={game} rating={rating} />],
    ['Rank', ordinal(rank)],
    ['Played', played],
    GAMES[game].twoPlayers ? ['W–D–L', `${wins}–${draws}–${losses}`] : ['Won', wins],
  ];
  if (streak.current > 1) items.push(['Wins in a row', streak.current]);
  if (streak.longest > Math.max(streak.current, 1)) items.push(['Best run', streak.longest]);
  return <Stats items={exact?.includes('/') ? [...items, ['Exactly', exact]] : items} />;
}

export default async function PlayerPage(props: Props): Promise<ReactNode> {
  const { slug, id } = await props.params;
  const search = await readSearch(props);
  const [league, answer, other] = await Promise.all([
    loadLeague(slug),
    query(PlayerPageQuery, { id }),
    search.rival ? query(PlayerPageQuery, { id: search.rival }) : null,
  ]);
  const player = found(answer.player);
  const path = playerPath(player.league.slug, player.id);
  // A player who was merged away leads to the one who stayed.
  if (path !== playerPath(slug, id)) redirect(path);

  const rival = other?.player?.league.slug === slug && other.player.id !== id ? other.player : undefined;
  const rating = player.ratings.find(({ game }) => game === gameOfSlug(search.game)) ?? player.ratings[0];
  const { matches } = found(
    (await query(PlayerMatchesQuery, { id, opponentId: rival?.id, after: search.after })).player,
  );

  const game = rating?.game ?? matches.nodes[0]?.game;
  const style = game && (await query(PlayerStyleQuery, { id, game, rivalId: rival?.id })).player;

  return (
    <>
      <PageHead
        kicker={player.isViewer ? 'This is you' : 'Player'}
        title={
          <span className="with-avatar">
            <Avatar playerId={id} />
            <span>
              <bdi>{player.name}</bdi> <KindBadge kind={player.kind} />
            </span>
          </span>
        }
      >
        {league.viewerPlayer && !league.archivedAt && player.claimed && !player.isViewer && (
          <Link className="button primary" href={`/leagues/${slug}/play?opponent=${id}`}>
            Offer a friendly
          </Link>
        )}
        <ShareButton path={path} />
      </PageHead>
      <PlayerHonours slug={slug} playerId={id} />
      {style && (
        <div className="columns">
          {rating ? (
            <Section title={GAMES[rating.game].name}>
              {player.ratings.length > 1 && (
                <Tabs
                  label="Game"
                  tabs={player.ratings.map(({ game, value }) => ({
                    href: withSearch(path, { game: GAMES[game].slug, rival: rival?.id }),
                    label: `${GAMES[game].short} ${ratingText(game, value)}`,
                    current: game === rating.game,
                  }))}
                />
              )}
              <Figures rating={rating} />
              <History playerIds={rival ? [id, rival.id] : [id]} game={rating.game} zone={league.timeZone} />
            </Section>
          ) : (
            <Empty title="Not rated yet">One rated match starts their chart.</Empty>
          )}
          <div className="page">
            <Section
              title="Head to head"
              aside={rival && <Link href={withSearch(path, { game: search.game })}>Stop comparing</Link>}
            >
              <HeadToHead
                records={style.headToHead.nodes}
                comparison={(opponentId) =>
                  `${withSearch(path, { game: search.game, rival: opponentId })}#chart`
                }
              />
              <RivalPicker slug={slug} playerId={id} path={path} search={search} />
            </Section>
            <Habits habits={style.habits} />
          </div>
        </div>
      )}
      <PlayerFixtures playerId={id} />
      <Section
        title={rival ? `Matches with ${isolate(rival.name)}` : 'Matches'}
        aside={count(matches.totalCount, 'match', 'matches')}
      >
        {matches.nodes.length > 0 ? (
          <MatchCards matches={matches.nodes} zone={league.timeZone} />
        ) : (
          <Empty title={rival ? 'They have never met' : 'No matches yet'}>
            <Link href={`/leagues/${slug}/play`}>Start one</Link>.
          </Empty>
        )}
        <Pager path={path} search={search} pageInfo={matches.pageInfo} />
      </Section>
      {!player.isViewer && player.kind === 'PERSON' && (
        <Report leagueId={league.id} playerId={id} signedIn={await isSignedIn(slug)} />
      )}
    </>
  );
}
