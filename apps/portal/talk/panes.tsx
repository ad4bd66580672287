import { useState, type ReactNode } from 'react';
import {
  EarlierFloorQuery,
  OpenTeamsQuery,
  PlayerMuteMutation,
  PrivateMessagesQuery,
  TeamFoundMutation,
  TeamJoinMutation,
  type MessageFragment,
  type PlayerNameFragment,
} from '@/generated/graphql';
import { Checkbox, Field } from '@/ui/fields';
import { Form } from '@/ui/form';
import { Badge } from '@/ui/page';
import { PlayerFinder, useSearch } from './finder';
import { Composer, Messages } from './messages';
import { useAnswer, useRoom } from './room';
import { TalkButton } from './talk-button';

export function otherPartyTo({ author, recipient }: MessageFragment): PlayerNameFragment {
  return author.isViewer && recipient ? recipient : author;
}

export function FloorPane(): ReactNode {
  const { match, talk, version } = useRoom();
  const [after, setAfter] = useState<string | null>(null);
  const earlier = useAnswer(EarlierFloorQuery, { id: match.id, after }, after && version)?.match?.talk?.floor;
  return (
    <div className="stack-s">
      {talk.viewerHasFloor && <Composer label="Say something in public" />}
      <Messages
        label="The floor"
        page={(after !== null && earlier) || talk.floor}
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
  const { match, talk, version } = useRoom();
  const [after, setAfter] = useState<string | null>(null);
  const answer = useAnswer(PrivateMessagesQuery, { id: match.id, playerId: player.id, after }, version);
  return (
    <div className="stack-s">
      <h3>
        You and <bdi>{player.name}</bdi>
      </h3>
      {talk.viewerCanAct && <Composer label="Write in private" to={{ recipientId: player.id }} />}
      <Messages
        label={`Private messages with ${player.name}`}
        page={answer?.match?.talk?.privateMessages}
        empty="Only the two of you can read this."
        after={after}
        onPage={setAfter}
      />
    </div>
  );
}

export function ConversationsPane({ isUnread }: { isUnread(channel: string): boolean }): ReactNode {
  const { talk, show } = useRoom();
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
      {talk.conversations.nodes.length > 0 && (
        <ul className="people">
          {talk.conversations.nodes.map((last) => {
            const player = otherPartyTo(last);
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
  const { match, version, show, reload } = useRoom();
  const [search, box] = useSearch('Find a team by name');
  const found = useAnswer(OpenTeamsQuery, { id: match.id, search }, version)?.match?.talk?.openTeams;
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
            reload();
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

export function Muted({ players }: { players: PlayerNameFragment[] }): ReactNode {
  if (players.length === 0) return null;
  return (
    <details className="small">
      <summary>Muted: {players.length}</summary>
      <ul className="people">
        {players.map(({ id: playerId, name }) => (
          <li key={playerId}>
            <bdi>{name}</bdi>
            <TalkButton
              mutation={PlayerMuteMutation}
              input={{ playerId, muted: false }}
              label={`Unmute ${name}`}
            >
              Unmute
            </TalkButton>
          </li>
        ))}
      </ul>
    </details>
  );
}
