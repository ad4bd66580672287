'use client';

import { useLinkToken } from '@/api/link-token';
import { MoveOn } from '@/play/move-on';
import { AgreeTime } from '@/meet/agree-time';
import { Chat } from '@/meet/chat';
import { ComingUp } from '@/meet/early-play';
import { MatchAlerts } from '@/notifications/match-alerts';
import { use, type ReactNode } from 'react';
import { AfterMatch } from '@/bots/after-match';
import type { MatchFragment, TalkFragment, VerificationFragment } from '@/generated/graphql';
import { Victory } from '@/honours/victory';
import { Officiate, Scorekeeper } from '@/officiate/officiate';
import { UpNext } from '@/bracket/up-next';
import { ReportPanel } from '@/scoring/report-panel';
import { MatchFixture } from '@/season/fixtures/match-fixture';
import { ShareButton } from '@/share/share-button';
import { Alliances, type PublishedRound } from '@/talk/alliances';
import { LiveTalk } from '@/talk/live-talk';
import { Download } from '@/ui/download';
import { GAMES } from '@/ui/games';
import { Outsider, useKeyed } from '@/ui/league-link';
import { Link } from '@/ui/link';
import { LivePage } from '@/ui/live-page';
import { Facts, Interventions, RatingChanges } from './facts';
import { GridTools } from './grid-tools';
import { LiveBoard } from './live-board';
import { asOnlooker } from './onlooker';
import { Onward } from './ending/onward';
import { Rematch } from './ending/rematch';
import { useLiveMatch } from './use-live-match';
import { Verification } from './ending/verification';
import { matchName, report } from './wording';

interface MatchViewProps {
  match: MatchFragment;
  talk: TalkFragment | null;
  /** The site's public address. */
  site: string;
  search?: Record<string, string | undefined>;
  verification?: VerificationFragment | null;
  published?: PublishedRound;
  viewerIsGuest?: boolean;
}

/** A match's page. It starts from what it is given, and subscriptions carry everything after that. */
export function MatchView({
  talk,
  site,
  search = {},
  verification = null,
  ...props
}: MatchViewProps): ReactNode {
  const match = useLiveMatch(props.match, search);
  const link = useLinkToken();
  const outsider = use(Outsider);
  const keyed = useKeyed();
  return (
    <LivePage value>
      <div className="columns match-page" data-playing={!match.finished && match.viewerSeat !== null}>
        <div className="stack">
          <header className="match-head">
            <p className="kicker">
              {GAMES[match.game].name}
              <MatchFixture match={match} />
            </p>
            <h1>
              <bdi>{matchName(match)}</bdi>
            </h1>
            {match.finished && <p className="deck">{report(match)}</p>}
          </header>
          <Victory match={match} />
          {match.finished && match.fixture && match.viewerSeat && !link && (
            <UpNext
              stageId={match.fixture.stage.id}
              playerId={match.viewerSeat.player.id}
              rendered={null}
              matchId={match.id}
            />
          )}
          {match.selfReport && match.viewerSeat && !match.finished && (
            <ReportPanel matchId={match.id} playerId={match.viewerSeat.player.id} />
          )}
          <Scorekeeper match={match} />
          <AgreeTime match={match} />
          <LiveBoard
            match={match}
            recordTools={
              <GridTools
                match={match}
                path={link ? `/throw/${link}` : `/matches/${match.id}`}
                search={search}
              />
            }
          >
            <Onward match={match} />
            {!link && <Rematch match={match} />}
            <MoveOn match={match} />
            <MatchAlerts match={match} />
            {match.alliances?.published && <Alliances match={match} rendered={props.published} />}
            {talk && <LiveTalk match={link ? asOnlooker(match) : match} rendered={talk} />}
          </LiveBoard>
          <Chat match={match} />
        </div>
        <div className="page">
          <AfterMatch match={match} viewerIsGuest={props.viewerIsGuest} />
          <ComingUp match={match} />
          <Officiate match={match} />
          <RatingChanges match={match} />
          <Facts match={match} />
          <Interventions match={match} />
          {match.finished && <Verification match={match} rendered={verification} site={site} />}
          <div className="row">
            {!outsider && <ShareButton path={`/matches/${match.id}`} />}
            {!outsider && (
              <Link className="button quiet small" href={`/screen/matches/${match.id}`}>
                Big screen
              </Link>
            )}
            {match.recordCsvUrl && <Download url={keyed(match.recordCsvUrl)}>The record, CSV</Download>}
          </div>
        </div>
      </div>
    </LivePage>
  );
}
