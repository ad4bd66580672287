import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { RatedGamesQuery, RatingsPageQuery, type Game } from '@/generated/graphql';
import { LiveRatings } from '@/league/live-ratings';
import { leagueMetadata, loadLeague } from '@/league/load';
import { readSearch, withSearch, type RouteProps } from '@/ui/address';
import { Download } from '@/ui/download';
import { GAME_LIST, gameOfSlug, GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { PageHead, Section, Tabs } from '@/ui/page';

export const generateMetadata = leagueMetadata('Ratings', 'Who leads in each game, match by match.');

/** The last instant of a day given as YYYY-MM-DD, in UTC. */
function endOf(day: string | undefined): string | undefined {
  const time = /^\d{4}-\d\d-\d\d$/.test(day ?? '') ? Date.parse(`${day}T23:59:59.999Z`) : NaN;
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

async function firstRatedGame(slug: string): Promise<Game> {
  const tables = found((await query(RatedGamesQuery, { slug })).league);
  return GAME_LIST.find((game) => tables[game].totalCount > 0) ?? 'DIPLOMATIC_RPS';
}

export default async function RatingsPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const league = await loadLeague((await props.params).slug);
  const { slug } = league;
  const search = await readSearch(props);
  const game = gameOfSlug(search.game) ?? (await firstRatedGame(slug));
  const asOf = endOf(search.on);
  const { ratings, ratingsCsvUrl, ratingHistoryCsvUrl } = found(
    (await query(RatingsPageQuery, { slug, game, asOf, after: search.after })).league,
  );
  const path = `/leagues/${slug}/ratings`;
  const { name, twoPlayers } = GAMES[game];

  return (
    <>
      <PageHead kicker={asOf ? `Ratings on ${search.on}` : 'Ratings'} title={name}>
        <Tabs
          label="Game"
          tabs={GAME_LIST.map((each) => ({
            href: withSearch(path, { game: GAMES[each].slug, on: search.on }),
            label: GAMES[each].short,
            current: each === game,
          }))}
        />
      </PageHead>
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
          <Section
            title="Turn back the clock"
            aside={asOf && <Link href={withSearch(path, { game: GAMES[game].slug })}>Back to today</Link>}
          >
            <form className="inline-form" action={path}>
              <input type="hidden" name="game" value={GAMES[game].slug} />
              <input
                className="input"
                type="date"
                name="on"
                defaultValue={search.on}
                aria-label="The table at the end of this day (UTC)"
                required
              />
              <button className="button quiet">Show</button>
            </form>
          </Section>
          <div className="row">
            <Download url={ratingsCsvUrl}>This table, CSV</Download>
            <Download url={ratingHistoryCsvUrl}>Every history, CSV</Download>
          </div>
        </div>
      </div>
    </>
  );
}
