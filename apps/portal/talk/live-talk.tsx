import { usePushed } from '@/api/use-pushed';
import { useRef, useState, type ReactNode } from 'react';
import { useSubscription } from '@/api/use-subscription';
import {
  FloorSubscription,
  type MatchFragment,
  type OwnTeamFragment,
  type PlayerNameFragment,
  type PrivateTalkFragment,
  PrivateTalkSubscription,
  type TalkFragment,
  TeamJoinMutation,
  TeamLeaveMutation,
} from '@/generated/graphql';
import { Section } from '@/ui/page';
import { ConversationsPane, FloorPane, Muted, otherPartyTo, PrivatePane, TeamsPane } from './panes';
import { type Pane, RoomContext, useRoom, withoutMuted } from './room';
import { TalkButton } from './talk-button';
import { TeamPane } from './team-pane';
import { useUnread } from './use-unread';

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
export function LiveTalk({ match, rendered }: { match: MatchFragment; rendered: TalkFragment }): ReactNode {
  const matchId = match.id;
  const viewerId = match.league.viewerPlayer?.id;
  const [muted, setMutes] = useState(rendered.match.league.viewerMutes.nodes);
  const { wholeFloor } = usePushed(FloorSubscription, { matchId })?.floorUpdated ?? rendered;
  const [own, setOwn] = useState<PrivateTalkFragment>(rendered);
  const known = own.teams.nodes;
  // A reveal changes nothing private for someone with no team, and in a hall that is most people.
  useSubscription(
    PrivateTalkSubscription,
    match.viewerSeat && { matchId, inTeams: known.length > 0 },
    (pushed) => setOwn(pushed.privateTalkUpdated),
    muted,
  );
  const teams = known.filter(({ viewerStanding }) => viewerStanding !== 'INVITED');
  const conversations = own.conversations.nodes;
  const rights = match.talkRights ?? { viewerCanAct: false, viewerHasFloor: false };
  const talk = { ...rights, floor: withoutMuted(wholeFloor, muted), conversations };
  const [pane, setPane] = useState<Pane>(() => {
    const first = teams.find(isCurrent);
    return first ? { kind: 'team', teamId: first.id } : { kind: 'floor' };
  });
  const panel = useRef<HTMLDivElement>(null);
  const latest = new Map([
    ['floor', talk.floor.nodes[0]],
    ...teams.map(({ id, messages }) => [id, messages.nodes[0]] as const),
    ...conversations.map((last) => [otherPartyTo(last, viewerId).id, last] as const),
  ]);
  const isUnread = useUnread(matchId, viewerId, latest, channelOf(pane));
  if (match.finished && !talk.viewerHasFloor && [...latest.values()].every((last) => !last)) return null;

  function setMuted(player: PlayerNameFragment, on: boolean): void {
    setMutes((had) => [...had.filter(({ id }) => id !== player.id), ...(on ? [player] : [])]);
  }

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
  const secrecy = match.settings.publishTeams
    ? 'Calls and pledges are published at the end'
    : 'Team business stays private';
  return (
    <RoomContext value={{ match, talk, viewerId, muted, setMuted, show }}>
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
                  conversations.some((last) => isUnread(otherPartyTo(last, viewerId).id)),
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
          <Muted />
        </Section>
      </div>
    </RoomContext>
  );
}
