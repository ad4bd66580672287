import { usePushed } from '@/api/use-pushed';
import { useState, type ReactNode } from 'react';
import {
  TeamAppointWhipMutation,
  TeamInviteMutation,
  TeamLeaveMutation,
  TeamRoomSubscription,
  TeamThrowOutMutation,
  type OwnTeamFragment,
  type TeamStanding,
} from '@/generated/graphql';
import { useShownRound } from '@/match/ending/replay';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { CancelButton, Dialog } from '@/ui/dialog';
import { count } from '@/ui/format';
import { Badge } from '@/ui/page';
import { Verdicts } from './conduct';
import { PlayerFinder } from './finder';
import { Messages } from './messages';
import { Orders } from './orders';
import { useRoom } from './room';
import { TalkButton } from './talk-button';

type Details = NonNullable<TeamRoomSubscription['privateTalkUpdated']['team']>;

const GONE: Partial<Record<TeamStanding, string>> = {
  LEFT: 'You left this team',
  THROWN_OUT: 'You were thrown out of this team',
  ELIMINATED: 'You are out of the game',
};

function WhipTools({
  teamId,
  details: { members, invited },
}: {
  teamId: string;
  details: Details;
}): ReactNode {
  const others = members.nodes.filter(({ isViewer }) => !isViewer);
  const has = (list: { id: string }[], playerId: string): boolean => list.some(({ id }) => id === playerId);
  return (
    <>
      <Dialog
        trigger="Invite"
        look="small"
        title="Invite players"
        description="They will see this round’s calls and pledges, but no earlier round or message."
      >
        {() => (
          <>
            <PlayerFinder
              action={({ id: playerId, name }) => {
                if (has(members.nodes, playerId)) return <Badge tone="good">Member</Badge>;
                return has(invited.nodes, playerId) ? (
                  <TalkButton
                    mutation={TeamThrowOutMutation}
                    input={{ teamId, playerId }}
                    label={`Take back the invitation to ${name}`}
                  >
                    Take back
                  </TalkButton>
                ) : (
                  <TalkButton
                    mutation={TeamInviteMutation}
                    input={{ teamId, playerIds: [playerId] }}
                    label={`Invite ${name}`}
                    look="small"
                  >
                    Invite
                  </TalkButton>
                );
              }}
            />
            <CancelButton label="Done" />
          </>
        )}
      </Dialog>
      {others.length > 0 && (
        <Dialog
          trigger="Members"
          look="quiet small"
          title="Members"
          description="Whoever is thrown out needs an invitation to come back."
        >
          {() => (
            <>
              <ul className="people">
                {others.map(({ id: playerId, name }) => (
                  <li key={playerId}>
                    <bdi>{name}</bdi>
                    <TalkButton
                      mutation={TeamAppointWhipMutation}
                      input={{ teamId, playerId }}
                      label={`Make whip: ${name}`}
                    >
                      Make whip
                    </TalkButton>
                    <TalkButton
                      mutation={TeamThrowOutMutation}
                      input={{ teamId, playerId }}
                      label={`Throw out ${name}`}
                      look="danger small"
                    >
                      Throw out
                    </TalkButton>
                  </li>
                ))}
              </ul>
              <CancelButton label="Done" />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function TeamPane({
  team: { id: teamId, name, open, viewerStanding },
}: {
  team: OwnTeamFragment;
}): ReactNode {
  const { match, talk, viewerId, muted } = useRoom();
  const shown = useShownRound(match.closedRoundCount);
  const [after, setAfter] = useState<string | null>(null);
  const details = usePushed(TeamRoomSubscription, { matchId: match.id, teamId, shown, after }, muted)
    ?.privateTalkUpdated.team;
  if (!details) return <div className="talk-waiting" />;
  const { whip, members, now } = details;
  const isWhip = viewerStanding === 'WHIP';
  const active = talk.viewerCanAct && (isWhip || viewerStanding === 'MEMBER');

  return (
    <div className="stack">
      <div className="row spread">
        <p className="small soft">
          {whip ? (
            <>
              {open ? 'Open' : 'By invitation'}, {count(members.nodes.length, 'member')}.{' '}
              {isWhip ? (
                'You are the whip.'
              ) : (
                <>
                  The whip is <bdi>{whip.name}</bdi>.
                </>
              )}
            </>
          ) : (
            `${GONE[viewerStanding] ?? 'You are not in this team'}, and see nothing new.`
          )}
        </p>
        {active && (
          <div className="row">
            {isWhip && <WhipTools teamId={teamId} details={details} />}
            <ConfirmButton
              mutation={TeamLeaveMutation}
              input={{ teamId }}
              title="Leave this team?"
              description="The others are told. You keep what you have read, and see nothing new."
              confirm="Leave the team"
            >
              Leave
            </ConfirmButton>
          </div>
        )}
      </div>
      <div className="team-room">
        <div className="stack">
          {active && now && (
            <Orders
              key={now.number}
              teamId={teamId}
              round={now}
              isWhip={isWhip}
              memberIds={new Set(members.nodes.map(({ id }) => id))}
            />
          )}
          {details.shown && details.shown.conduct.nodes.length > 0 && !match.alliances?.published && (
            <div className="stack-s">
              <h3>Who kept their word in round {details.shown.number}</h3>
              <Verdicts viewerId={viewerId} round={details.shown} />
            </div>
          )}
        </div>
        <div className="stack-s">
          <Messages
            label={`Messages of ${name}`}
            composer={active && { label: 'Write to the team', to: { teamId } }}
            page={details.messages}
            empty="Nothing has been said."
            after={after}
            onPage={setAfter}
          />
        </div>
      </div>
    </div>
  );
}
