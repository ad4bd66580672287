import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { RatedGamesQuery, RatingsPageQuery, type Game } from '@/generated/graphql';
import { AsOf, NoSuchDay } from '@/league/as-of';
import { LiveRatings } from '@/league/live-ratings';
import { leagueMetadata, loadLeague } from '@/league/load';
import { endOfDay } from '@/season/days';
import { ShareButton } from '@/share/share-button';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { Download } from '@/ui/download';
import { dayText } from '@/ui/format';
import { GAME_LIST, gameOfSlug, GAMES } from '@/ui/games';
import { Notice, PageHead, Section, Tabs } from '@/ui/page';

export const generateMetadata = leagueMetadata(
  'Ratings',
  'Who leads in each game, match by match.',
  'ratings',
);

async function firstRatedGame(slug: string): Promise<Game> {
  const tables = found((await query(RatedGamesQuery, { slug })).league);
  return GAME_LIST.find((game) => tables[game].totalCount > 0) ?? 'DIPLOMATIC_RPS';
}

export default async function RatingsPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadLeague((await props.params).slug);
  const { slug } = league;
  const search = await readSearch(props);
  const game = gameOfSlug(search.game) ?? (await firstRatedGame(slug));
  const asOf = endOfDay(search.on, league.timeZone);
  const { ratings, ratingsCsvUrl, ratingHistoryCsvUrl } = found(
    (await query(RatingsPageQuery, { slug, game, asOf, after: search.after })).league,
  );
  const path = `/leagues/${slug}/ratings`;
  const { name, twoPlayers } = GAMES[game];

  return (
    <>
      <PageHead kicker={asOf && search.on ? `Ratings on ${dayText(search.on)}` : 'Ratings'} title={name}>
        <Tabs
          label="Game"
          tabs={GAME_LIST.map((each) => ({
            href: withSearch(path, { game: GAMES[each].slug, on: search.on }),
            label: GAMES[each].short,
            current: each === game,
          }))}
        />
      </PageHead>
      {search.imported && league.viewerIsOrganizer && (
        <Notice tone="good">
          The results are in. Rating many years can take a minute, and this table follows by itself.
        </Notice>
      )}
      <NoSuchDay day={search.on} asOf={asOf} />
      <div className="columns">
        <LiveRatings league={league} game={game} asOf={asOf} search={search} rendered={ratings} />
        <div className="page">
          <Section title="Reading the table">
            <p className="prose">
              {twoPlayers
                ? 'Glicko-2, from 1500: a win over a stronger player is worth more. A question mark is a rating that is still provisional.'
                : 'Everyone starts at 0 and antes a point a game. Each round’s survivors share the antes of those who go out. Ratings are exact fractions, rounded only to be shown.'}
            </p>
          </Section>
          <AsOf
            path={path}
            keep={{ game: GAMES[game].slug }}
            day={asOf && search.on}
            timeZone={league.timeZone}
          />
          <div className="row">
            <ShareButton />
            <Download url={ratingsCsvUrl}>This table, CSV</Download>
            <Download url={ratingHistoryCsvUrl}>Every history, CSV</Download>
          </div>
        </div>
      </div>
    </>
  );
}
