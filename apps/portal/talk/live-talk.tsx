'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSubscription } from '@/api/use-subscription';
import {
  TalkOverviewQuery,
  TalkUpdatedSubscription,
  TeamJoinMutation,
  TeamLeaveMutation,
  type MatchFragment,
  type OwnTeamFragment,
} from '@/generated/graphql';
import { Section } from '@/ui/page';
import { ConversationsPane, FloorPane, Muted, otherPartyTo, PrivatePane, TeamsPane } from './panes';
import { type Pane, RoomContext, useAnswer, useRoom } from './room';
import { TalkButton } from './talk-button';
import { TeamPane } from './team-pane';
import { useUnread } from './use-unread';

/** The more people hear each word on the floor, the less often each of them asks for it. */
const GAP_MS = { perPlayer: 2, most: 10_000 };

function useVersion(match: MatchFragment): [count: number, reload: () => void] {
  const [count, setCount] = useState(0);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const reload = (): void => setCount((had) => had + 1);
  useSubscription(TalkUpdatedSubscription, { matchId: match.id }, () => {
    timer.current ??= setTimeout(
      () => {
        timer.current = undefined;
        reload();
      },
      Math.random() * Math.min(GAP_MS.most, match.playerCount * GAP_MS.perPlayer),
    );
  });
  useEffect(() => () => clearTimeout(timer.current), []);
  return [count, reload];
}

function channelOf(pane: Pane): string {
  if (pane.kind === 'team') return pane.teamId;
  return pane.kind === 'private' ? pane.player.id : pane.kind;
}

const isCurrent = ({ viewerStanding }: OwnTeamFragment): boolean =>
  viewerStanding === 'WHIP' || viewerStanding === 'MEMBER';

function Invitation({ team: { id: teamId, name, inviter } }: { team: OwnTeamFragment }): ReactNode {
  const { show } = useRoom();
  return (
    <div className="notice row spread">
      <p>
        <bdi>{inviter?.name}</bdi> invites you to{' '}
        <strong>
          <bdi>{name}</bdi>
        </strong>
        .
      </p>
      <div className="row">
        <TalkButton
          mutation={TeamJoinMutation}
          input={{ teamId }}
          look="primary small"
          onDone={() => show({ kind: 'team', teamId })}
        >
          Accept
        </TalkButton>
        <TalkButton mutation={TeamLeaveMutation} input={{ teamId }}>
          Decline
        </TalkButton>
      </div>
    </div>
  );
}

/** The floor, teams and private messages of a game, live. */
export function LiveTalk({
  match,
  initial,
}: {
  match: MatchFragment;
  initial: TalkOverviewQuery;
}): ReactNode {
  const [count, reload] = useVersion(match);
  const version = `${count} ${match.closedRoundCount} ${match.finished}`;
  const overview = (useAnswer(TalkOverviewQuery, { id: match.id }, count === 0 ? null : version) ?? initial)
    .match;
  const talk = overview?.talk;
  const known = talk?.teams.nodes ?? [];
  const teams = known.filter(({ viewerStanding }) => viewerStanding !== 'INVITED');
  const conversations = talk?.conversations.nodes ?? [];
  const [pane, setPane] = useState<Pane>(() => {
    const first = teams.find(isCurrent);
    return first ? { kind: 'team', teamId: first.id } : { kind: 'floor' };
  });
  const panel = useRef<HTMLDivElement>(null);
  const latest = new Map([
    ['floor', talk?.floor.nodes[0]],
    ...teams.map(({ id, messages }) => [id, messages.nodes[0]] as const),
    ...conversations.map((last) => [otherPartyTo(last).id, last] as const),
  ]);
  const isUnread = useUnread(match.id, latest, channelOf(pane));
  if (!overview || !talk) return null;
  if (match.finished && !talk.viewerHasFloor && [...latest.values()].every((last) => !last)) return null;

  /** The button that led here goes with its pane, so the focus needs somewhere to be. */
  function show(next: Pane): void {
    setPane(next);
    panel.current?.focus({ preventScroll: true });
  }

  function tab(to: Pane, label: ReactNode, unread = isUnread(channelOf(to)), past = false): ReactNode {
    const current =
      channelOf(to) === channelOf(pane) || (to.kind === 'conversations' && pane.kind === 'private');
    return (
      <button
        key={channelOf(to)}
        type="button"
        aria-pressed={current}
        data-past={past}
        onClick={() => setPane(to)}
      >
        {label}
        {unread && <span className="unread" role="img" aria-label="new messages" />}
      </button>
    );
  }

  const team = pane.kind === 'team' && teams.find(({ id }) => id === pane.teamId);
  const inLeague = overview.league.viewerPlayer !== null;
  const secrecy = match.settings.publishTeams
    ? 'Calls and pledges are published at the end'
    : 'Team business stays private';
  return (
    <RoomContext value={{ match, talk, inLeague, version, reload, show }}>
      <div className="talk" data-own-keys>
        <Section
          title={match.viewerSeat ? 'Teams and talk' : 'The floor'}
          id="talk"
          aside={!match.finished && secrecy}
        >
          {talk.viewerCanAct &&
            known.map(
              (each) => each.viewerStanding === 'INVITED' && <Invitation key={each.id} team={each} />,
            )}
          {match.viewerSeat && (
            <div className="channels" role="group" aria-label="Channels">
              {tab({ kind: 'floor' }, 'Floor')}
              {teams.map((each) =>
                tab(
                  { kind: 'team', teamId: each.id },
                  <bdi>{each.name}</bdi>,
                  isUnread(each.id),
                  !isCurrent(each),
                ),
              )}
              {(talk.viewerCanAct || conversations.length > 0) &&
                tab(
                  { kind: 'conversations' },
                  'Private',
                  conversations.some((last) => isUnread(otherPartyTo(last).id)),
                )}
              {talk.viewerCanAct && tab({ kind: 'teams' }, 'Join or found a team')}
            </div>
          )}
          <div ref={panel} className="talk-panel" tabIndex={-1}>
            {(pane.kind === 'floor' || (pane.kind === 'teams' && !talk.viewerCanAct)) && <FloorPane />}
            {pane.kind === 'teams' && talk.viewerCanAct && <TeamsPane />}
            {pane.kind === 'conversations' && <ConversationsPane isUnread={isUnread} />}
            {pane.kind === 'private' && <PrivatePane key={pane.player.id} player={pane.player} />}
            {team && <TeamPane key={team.id} team={team} />}
          </div>
          <Muted players={overview.league.viewerMutes.nodes} />
        </Section>
      </div>
    </RoomContext>
  );
}
