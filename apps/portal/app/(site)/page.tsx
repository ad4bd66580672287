import { signInFirst } from '@/account/load';
import { Reminders } from '@/account/reminders';
import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { FrontPageQuery } from '@/generated/graphql';
import { LeagueCards } from '@/league/league-cards';
import { SearchBox } from '@/league/search-box';
import { Tiles } from '@/match/tile';
import { readSearch, type RouteProps } from '@/ui/address';
import { GAME_LIST, GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { Empty, PageHead, Section } from '@/ui/page';
import { Pager } from '@/ui/pager';

const WORTH_SEARCHING = 8;

function WaysIn({ mayFound }: { mayFound: boolean }): ReactNode {
  return (
    <>
      {mayFound && (
        <Link className="button primary" href="/found">
          Found a league
        </Link>
      )}
      <Link className="button" href="/practice">
        Play a bot
      </Link>
      <Link className="button" href="/puzzle">
        Daily puzzle
      </Link>
      <Link className="button" href="/join">
        Join with a code
      </Link>
    </>
  );
}

function Hero({ mayFound }: { mayFound: boolean }): ReactNode {
  return (
    <header className="hero">
      <div className="stack">
        <h1>
          Rock, paper, scissors, <em>taken seriously</em>
        </h1>
        <p className="deck">
          Leagues, ratings and live play for the game with alliances, and the game with a dictionary. Across a
          room on phones, or across the world at a throw a day.
        </p>
        <div className="row">
          <WaysIn mayFound={mayFound} />
        </div>
      </div>
      <figure className="hero-tiles">
        <div className="hero-tiles" aria-hidden>
          <Tiles text="ROCK" />
          <Tiles text="PAPER" />
          <Tiles text="SCISSORS" />
        </div>
        <figcaption>
          In Word RPS every letter is a throw. “Paper”, it turns out, has no paper in it.
        </figcaption>
      </figure>
    </header>
  );
}

export default async function FrontPage(props: RouteProps): Promise<ReactNode> {
  const search = await readSearch(props);
  const { viewer, leagues, membersOnly, site } = await query(FrontPageQuery, {
    search: search.q,
    after: search.after,
  });
  if (membersOnly && !viewer) await signInFirst();
  const mayFound = viewer?.mayFoundLeagues ?? site.founding === 'ANYONE';
  const own = viewer?.leagues.nodes ?? [];
  return (
    <>
      {viewer && <Reminders />}
      {own.length > 0 ? (
        <>
          <PageHead title="Your leagues">
            <WaysIn mayFound={mayFound} />
          </PageHead>
          <LeagueCards leagues={own} />
        </>
      ) : (
        <Hero mayFound={mayFound} />
      )}
      <Section title="Leagues on this site">
        {(search.q || leagues.totalCount > WORTH_SEARCHING) && (
          <SearchBox action="/" label="Find a league" value={search.q} />
        )}
        {leagues.nodes.length > 0 ? (
          <LeagueCards leagues={leagues.nodes} />
        ) : (
          <Empty title={search.q ? 'No league has that in its name' : 'There is no public league here yet'}>
            {mayFound ? (
              <>
                <Link href="/found">Found one</Link>: it takes a minute.
              </>
            ) : (
              <Link href="/join">Join one with its invite code</Link>
            )}
          </Empty>
        )}
        <Pager path="/" search={search} pageInfo={leagues.pageInfo} />
      </Section>
      <div className="cards games">
        {GAME_LIST.map((game) => (
          <Section key={game} title={GAMES[game].name}>
            <p className="prose">
              {GAMES[game].pitch}{' '}
              <Link href={`/rules#${GAMES[game].slug}`}>Learn {GAMES[game].short} in a minute</Link>.
            </p>
          </Section>
        ))}
      </div>
    </>
  );
}
