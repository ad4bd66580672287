import { usePushed } from '@/api/use-pushed';
import { useState, type ReactNode } from 'react';
import {
  FloorSubscription,
  type MessageFragment,
  OpenTeamsSubscription,
  PlayerMuteMutation,
  type PlayerNameFragment,
  PrivateMessagesSubscription,
  TeamFoundMutation,
  TeamJoinMutation,
} from '@/generated/graphql';
import { Checkbox, Field } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { Badge } from '@/ui/page';
import { PlayerFinder, useSearch } from './finder';
import { Messages } from './messages';
import { useRoom, withoutMuted } from './room';
import { TalkButton } from './talk-button';

export function otherPartyTo(
  { author, recipient }: MessageFragment,
  viewerId: string | undefined,
): PlayerNameFragment {
  return author.id === viewerId && recipient ? recipient : author;
}

export function FloorPane(): ReactNode {
  const { match, talk, muted } = useRoom();
  const [after, setAfter] = useState<string | null>(null);
  const earlier = usePushed(FloorSubscription, after ? { matchId: match.id, after } : null)?.floorUpdated
    .wholeFloor;
  return (
    <div className="stack-s">
      <Messages
        label="The floor"
        composer={talk.viewerHasFloor && { label: 'Say something in public' }}
        page={after && earlier ? withoutMuted(earlier, muted) : talk.floor}
        empty={
          talk.viewerHasFloor
            ? 'Nobody has spoken yet. Anyone can read the floor, players or not.'
            : 'Nobody has spoken in public.'
        }
        onFloor
        after={after}
        onPage={setAfter}
      />
    </div>
  );
}

export function PrivatePane({ player }: { player: PlayerNameFragment }): ReactNode {
  const { match, talk, muted } = useRoom();
  const [after, setAfter] = useState<string | null>(null);
  const answer = usePushed(
    PrivateMessagesSubscription,
    { matchId: match.id, playerId: player.id, after },
    muted,
  );
  return (
    <div className="stack-s">
      <h3>
        You and <bdi>{player.name}</bdi>
      </h3>
      <Messages
        label={`Private messages with ${player.name}`}
        composer={talk.viewerCanAct && { label: 'Write in private', to: { recipientId: player.id } }}
        page={answer?.privateTalkUpdated.privateMessages}
        empty="Only the two of you can read this."
        after={after}
        onPage={setAfter}
      />
    </div>
  );
}

export function ConversationsPane({ isUnread }: { isUnread(channel: string): boolean }): ReactNode {
  const { talk, viewerId, show } = useRoom();
  const opener = (player: PlayerNameFragment, text: string): ReactNode => (
    <button
      type="button"
      className="button quiet small"
      aria-label={`${text}: ${player.name}`}
      onClick={() => show({ kind: 'private', player })}
    >
      {text}
    </button>
  );
  return (
    <div className="stack">
      {talk.conversations.length > 0 && (
        <ul className="people">
          {talk.conversations.map((last) => {
            const player = otherPartyTo(last, viewerId);
            return (
              <li key={player.id}>
                <span className="preview">
                  <strong>
                    <bdi>{player.name}</bdi>
                  </strong>{' '}
                  <bdi className="soft">{last.text}</bdi>
                </span>
                {isUnread(player.id) && <Badge tone="live">New</Badge>}
                {opener(player, 'Read')}
              </li>
            );
          })}
        </ul>
      )}
      {talk.viewerCanAct && (
        <div className="stack-s">
          <h3>Have a word with</h3>
          <PlayerFinder
            action={(player) =>
              player.claimed ? opener(player, 'Write') : <span className="small soft">Reads no messages</span>
            }
          />
        </div>
      )}
    </div>
  );
}

export function TeamsPane(): ReactNode {
  const { match, show } = useRoom();
  const [search, box] = useSearch('Find a team by name');
  const found = usePushed(OpenTeamsSubscription, { matchId: match.id, search })?.privateTalkUpdated.openTeams;
  return (
    <div className="team-room">
      <div className="stack-s">
        <h3>Open teams</h3>
        {box(found)}
        <ul className="people">
          {found?.nodes.map(({ id: teamId, name, founder, viewerStanding }) => (
            <li key={teamId}>
              <span>
                <strong>
                  <bdi>{name}</bdi>
                </strong>{' '}
                <span className="small soft">
                  founded by <bdi>{founder.name}</bdi>
                </span>
              </span>
              {viewerStanding === 'WHIP' || viewerStanding === 'MEMBER' ? (
                <Badge tone="good">Joined</Badge>
              ) : (
                <TalkButton
                  mutation={TeamJoinMutation}
                  input={{ teamId }}
                  label={`Join ${name}`}
                  look="small"
                  onDone={() => show({ kind: 'team', teamId })}
                >
                  Join
                </TalkButton>
              )}
            </li>
          ))}
        </ul>
        {found?.totalCount === 0 && (
          <p className="small soft">There are none. Found one, and you are its whip.</p>
        )}
      </div>
      <div className="stack-s">
        <h3>Found a team</h3>
        <Form
          mutation={TeamFoundMutation}
          input={(values) => ({ matchId: match.id, name: values.text('name'), open: values.checked('open') })}
          submit="Found the team"
          onDone={({ team }) => {
            if (team) show({ kind: 'team', teamId: team.id });
          }}
        >
          <Field name="name" label="Team name" maxLength={40} autoComplete="off" required />
          <Checkbox
            name="open"
            label="Open to all"
            hint="Otherwise only those you invite know that it exists."
          />
        </Form>
      </div>
    </div>
  );
}

export function Muted(): ReactNode {
  const { muted: players, setMuted } = useRoom();
  if (players.length === 0) return null;
  return (
    <details className="small">
      <summary>Muted: {players.length}</summary>
      <ul className="people">
        {players.map((player) => (
          <li key={player.id}>
            <bdi>{player.name}</bdi>
            <TalkButton
              mutation={PlayerMuteMutation}
              input={{ playerId: player.id, muted: false }}
              label={`Unmute ${player.name}`}
              onDone={() => setMuted(player, false)}
            >
              Unmute
            </TalkButton>
          </li>
        ))}
      </ul>
    </details>
  );
}
