import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  type CurrentSeasonFragment,
  type LeagueFragment,
  type LeagueHomeFragment,
  type OwnPlacesQuery,
  type OwnRatingsFragment,
  OwnRatingsLiveSubscription,
  type OwnSeasonFragment,
  OwnSeasonLiveSubscription,
  type PlayerNameFragment,
} from '@/generated/graphql';
import { Avatar } from '@/player/avatar';
import { seasonPath, stagePath } from '@/season/paths';
import { Movement } from '@/season/tables/stage-table';
import { listOf } from '@/season/wording';
import { decimal, isolate, ordinal } from '@/ui/format';
import { GAME_LIST, GAMES, ratingText } from '@/ui/games';
import { Link } from '@/ui/link';
import { playerPath } from '@/ui/player-link';
import { Time } from '@/ui/time';

interface FactProps {
  href: string;
  label: string;
  note: ReactNode;
  children: ReactNode;
}

function Fact({ href, label, note, children }: FactProps): ReactNode {
  return (
    <Link className="glance-fact" href={href}>
      <span className="kicker">{label}</span>
      <span className="headline">{children}</span>
      <span className="small soft">{note}</span>
    </Link>
  );
}

/** `rows` is the top of a table, which may not reach the end of a tie. */
function Leader({
  rows,
  label,
  ...fact
}: Omit<FactProps, 'children'> & { rows: { rank: number; player: PlayerNameFragment }[] }): ReactNode {
  const leaders = rows.filter(({ rank }) => rank === 1).map(({ player }) => player);
  const [first] = leaders;
  if (!first) return null;
  return (
    <Fact {...fact} label={leaders.length > 1 ? 'Level at the top' : label}>
      {leaders.length === 1 && <Avatar playerId={first.id} />}
      <span className="glance-name">
        {leaders.length > 2 ? `${isolate(first.name)} and others` : listOf(leaders)}
      </span>
    </Fact>
  );
}

function NextFixture({ league, season }: { league: LeagueFragment; season: OwnSeasonFragment }): ReactNode {
  const own = league.viewerPlayer?.id ?? '';
  // A fixture with no date sorts last.
  const [next] = season.stages
    .filter(({ status }) => status !== 'DRAFT')
    .flatMap((stage) => stage.fixtures.nodes.map((fixture) => ({ ...fixture, stage })))
    .sort((a, b) => (a.opensAt ?? 'Z').localeCompare(b.opensAt ?? 'Z'));
  if (!next) return null;
  const opponent = next.sides.find(({ player }) => player?.id !== own)?.player;
  return (
    <Fact
      href={`${playerPath(league.slug, own)}#fixtures`}
      label="Your next match"
      note={
        <>
          <bdi>{next.stage.name}</bdi>, {next.round.name}
          {next.opensAt && (
            <>
              {' · '}
              <Time at={next.opensAt} />
            </>
          )}
        </>
      }
    >
      <span className="glance-name">{opponent ? `You v ${isolate(opponent.name)}` : next.round.name}</span>
    </Fact>
  );
}

interface SeasonFactsProps {
  slug: string;
  season: CurrentSeasonFragment;
  own: OwnSeasonFragment | null;
}

function SeasonFacts({ slug, season, own }: SeasonFactsProps): ReactNode {
  const { nodes, totalCount } = season.standings;
  const [first, ...later] = season.stages.filter(({ status }) => status !== 'DRAFT' && status !== 'WAITING');
  // With one stage, the overall table only repeats its order in other points.
  const only = later.length === 0 ? first : undefined;
  const href = only ? stagePath(slug, season.id, only.id) : `${seasonPath(slug, season.id)}#overall`;
  const lead = nodes[0]?.points ?? 0;
  const stage = own?.stages.find(({ status, standing }) => standing && status === 'RUNNING');
  const place = own?.standing;
  return (
    <>
      {place && (
        <Fact
          href={href}
          label="Your place"
          note={
            only ? (
              <bdi>{only.name}</bdi>
            ) : stage?.standing ? (
              `${ordinal(stage.standing.rank)} in ${isolate(stage.name)}`
            ) : (
              `${decimal(place.points, 1)} points`
            )
          }
        >
          {ordinal(place.rank)} <small>of {totalCount.toLocaleString('en')}</small>
          <small>
            <Movement places={place.movement} />
          </small>
        </Fact>
      )}
      <Leader
        href={href}
        label={only ? 'Leader' : 'Overall leader'}
        rows={nodes}
        note={only ? <bdi>{season.name}</bdi> : `${decimal(lead, 1)} points in ${isolate(season.name)}`}
      />
    </>
  );
}

interface RatingFactsProps {
  league: LeagueFragment;
  shown: LeagueHomeFragment;
  rendered: OwnRatingsFragment | null;
}

/** In the game that the viewer plays most, or else in the one that most people play. */
function RatingFacts({ league, shown, rendered }: RatingFactsProps): ReactNode {
  const variables = league.viewerPlayer && { leagueId: league.id };
  const own = useLive(OwnRatingsLiveSubscription, variables, rendered, (pushed) => pushed.ratingsUpdated);
  const [rating] = [...(own?.viewerPlayer?.ratings ?? [])].sort((a, b) => b.played - a.played);
  const game =
    rating?.game ?? GAME_LIST.reduce((a, b) => (shown[b].totalCount > shown[a].totalCount ? b : a));
  const { nodes, totalCount } = shown[game];
  const href = `/leagues/${league.slug}/ratings?game=${GAMES[game].slug}`;
  const rated = (value = 0): string => `${ratingText(game, value)} in ${GAMES[game].name}`;
  return (
    <>
      {rating && (
        <Fact href={href} label="Your place" note={rated(rating.value)}>
          {ordinal(rating.rank)} <small>of {totalCount.toLocaleString('en')}</small>
        </Fact>
      )}
      <Leader href={href} label="Top rated" rows={nodes} note={rated(nodes[0]?.value)} />
    </>
  );
}

interface GlanceProps {
  league: LeagueFragment;
  shown: LeagueHomeFragment;
  rendered: OwnPlacesQuery['league'];
  /** Whether the viewer has a match on, which is shown in place of their next fixture. */
  playing: boolean;
}

/** The viewer's next fixture, their place and who leads: in the season once it has a result, and else by rating. */
export function Glance({ league, shown, rendered, playing }: GlanceProps): ReactNode {
  const season = shown.currentSeason?.closedAt ? null : shown.currentSeason;
  const latest = useLive(
    OwnSeasonLiveSubscription,
    season && league.viewerPlayer && { id: season.id, playerId: league.viewerPlayer.id },
    rendered?.currentSeason ?? null,
    (pushed) => pushed.seasonUpdated,
  );
  const own = latest?.id === season?.id ? latest : null;
  const begun = season?.stages.some(({ standings }) => standings.nodes.some(({ played }) => played > 0));
  return (
    <div className="glance" role="group" aria-label="At a glance">
      {own && !playing && <NextFixture league={league} season={own} />}
      {season && begun ? (
        <SeasonFacts slug={league.slug} season={season} own={own} />
      ) : (
        <RatingFacts league={league} shown={shown} rendered={rendered} />
      )}
    </div>
  );
}
