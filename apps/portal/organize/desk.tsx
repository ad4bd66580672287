'use client';

import { TimeCase } from '@/meet/more-time';
import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import {
  DeskLiveSubscription,
  type DeskFragment,
  type LeagueFragment,
  type MatchSummaryFragment,
} from '@/generated/graphql';
import { MailTroubles } from '@/mail/mail-troubles';
import { MatchCards } from '@/match/match-card';
import { matchName } from '@/match/wording';
import { Ruling } from '@/officiate/ruling';
import { Disputes } from '@/scoring/disputes';
import { fixtureName } from '@/season/fixtures/fixture-line';
import { managePath } from '@/season/paths';
import { Reports } from '@/talk/reports';
import { count, shownOf } from '@/ui/format';
import { Link } from '@/ui/link';
import { Empty, PageHead, Section } from '@/ui/page';
import { FirstSteps } from './first-steps';
import { FixtureTools } from './fixture-tools';
import { JoinRequests } from './join-requests';
import { ClaimLink } from './player-tools';
import { waitingOnDesk } from './waiting';

type Alerts = DeskFragment['seasonAlerts'];

interface CasesProps<Case> {
  title: string;
  cases: { nodes: Case[]; totalCount: number };
  /** What the match needs, and the ways to decide it. */
  Body(props: { match: Case }): ReactNode;
}

function Cases<Case extends MatchSummaryFragment>({ title, cases, Body }: CasesProps<Case>): ReactNode {
  if (cases.totalCount === 0) return null;
  return (
    <Section title={title} aside={shownOf(cases)}>
      <ul className="list">
        {cases.nodes.map((match) => (
          <li key={match.id} className="stack-s">
            <h3>
              <Link href={`/matches/${match.id}`}>
                <bdi>{matchName(match)}</bdi>
              </Link>
            </h3>
            <Body match={match} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function SeasonAlerts({ slug, alerts }: { slug: string; alerts: Alerts }): ReactNode {
  if (alerts.totalCount === 0) return null;
  return (
    <Section title="In your seasons" aside={shownOf(alerts)}>
      <ul className="list">
        {alerts.nodes.map(({ kind, message, season, stage, fixture }, index) => {
          const onSeasonPage = kind === 'STAGE_NOT_STARTED' || kind === 'DEAD_HEAT' || !stage;
          const path = onSeasonPage
            ? managePath(slug, season.id)
            : `${managePath(slug, season.id, stage.id)}?view=entrants`;
          return (
            <li key={fixture?.id ?? index} className="row spread">
              <p>
                {fixture && <strong>{fixtureName(fixture)}. </strong>}
                {message}
              </p>
              {fixture ? (
                <FixtureTools fixture={fixture} />
              ) : (
                <Link className="button quiet small" href={path}>
                  See to it
                </Link>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

interface DeskProps {
  league: LeagueFragment;
  rendered: DeskFragment;
  /** The site's address, for claim links. */
  site: string;
  invite: ReactNode;
}

export function Desk({ league, rendered, site, invite }: DeskProps): ReactNode {
  const { slug } = league;
  const desk = useLive(DeskLiveSubscription, { slug }, rendered, (pushed) => pushed.leagueUpdated.league);
  const {
    appeals,
    joinRequests,
    messageReports,
    refereeCases,
    seasonAlerts,
    stalledMatches,
    timeRequests,
    unclaimed,
    players,
    seasons,
    mail,
  } = desk;
  const waiting = waitingOnDesk(desk);

  return (
    <>
      <PageHead
        kicker="Organizer’s desk"
        title={waiting > 0 ? `${count(waiting, 'thing needs', 'things need')} you` : 'All quiet'}
      />
      {mail && <MailTroubles mail={mail} />}
      <div className="columns">
        <div className="page">
          {joinRequests && (
            <JoinRequests league={league} requests={joinRequests.nodes} aside={shownOf(joinRequests)} />
          )}
          <Disputes disputedMatches={desk.disputedMatches} />
          <Cases title="Sentences to rule on" cases={refereeCases} Body={Ruling} />
          <Cases title="Appeals" cases={appeals} Body={Ruling} />
          <Cases title="Requests for more time" cases={timeRequests} Body={TimeCase} />
          <Reports reports={messageReports.nodes} aside={shownOf(messageReports)} />
          <SeasonAlerts slug={slug} alerts={seasonAlerts} />
          {stalledMatches.totalCount > 0 && (
            <Section title="Stalled matches" aside={shownOf(stalledMatches)}>
              <p className="soft">
                These have no deadline, and nothing has happened for two days. Open one to close its round,
                declare a forfeit or void it.
              </p>
              <MatchCards matches={stalledMatches.nodes} zone={league.timeZone} />
            </Section>
          )}
          {seasons.totalCount === 0 && <FirstSteps slug={slug} players={players.totalCount} />}
          {waiting === 0 && seasons.totalCount > 0 && (
            <Empty title="Nothing needs you">
              Appeals, reported messages, stalled matches and whatever a season cannot settle by itself will
              show here. Meanwhile, <Link href={`/leagues/${slug}/seasons`}>follow the season</Link>.
            </Empty>
          )}
          {invite}
        </div>
        <Section
          title="Not joined yet"
          aside={
            unclaimed.totalCount > 0 && (
              <Link href={`/leagues/${slug}/organize/roster?show=unclaimed`}>All {unclaimed.totalCount}</Link>
            )
          }
        >
          <p className="small soft">
            {unclaimed.totalCount > 0
              ? 'They are on the roster, with no account. Send each their own claim link. With the invite link they become their player by a confirmed address, or ask you.'
              : 'Nobody on the roster is waiting for an account.'}
          </p>
          <ul className="list">
            {unclaimed.nodes.map((player) => (
              <li key={player.id} className="row spread">
                <bdi>{player.name}</bdi>
                <ClaimLink player={player} site={site} />
              </li>
            ))}
          </ul>
        </Section>
      </div>
    </>
  );
}
