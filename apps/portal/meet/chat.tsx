import { ReportForm } from '@/talk/report-form';
import { type ReactNode, useState } from 'react';
import { useMutation } from '@/api/use-mutation';
import { usePushed } from '@/api/use-pushed';
import {
  ChatMuteMutation,
  ChatSendMutation,
  ChatSubscription,
  type MatchFragment,
  type MessageFragment,
} from '@/generated/graphql';
import { Composer } from '@/talk/composer';
import { ActionButton } from '@/ui/forms/action-button';
import { CancelButton, Dialog } from '@/ui/dialog';
import { isolate } from '@/ui/format';
import { GAMES } from '@/ui/games';
import { Section } from '@/ui/page';
import { Time } from '@/ui/time';

function Report({ message: { id: messageId, author, text } }: { message: MessageFragment }): ReactNode {
  return (
    <Dialog
      look="quiet small message-menu"
      trigger={
        <>
          <span aria-hidden>…</span>
          <span className="visually-hidden">Report {author.name}</span>
        </>
      }
      title={<bdi>{author.name}</bdi>}
      description={<p dir="auto">“{text}”</p>}
    >
      {() => <ReportForm messageId={messageId} actions={<CancelButton label="Close" />} />}
    </Dialog>
  );
}

/** What two players say to each other. Nobody else is shown it. */
export function Chat({ match }: { match: MatchFragment }): ReactNode {
  const ownId = match.viewerSeat?.player.id;
  const opponent = match.seats.nodes.find(({ player }) => player.id !== ownId)?.player;
  const hasChat = ownId && GAMES[match.game].twoPlayers && match.mode === 'ONLINE' && !opponent?.houseBot;
  const matchId = match.id;
  const [after, setAfter] = useState<string | null>(null);
  const chat = usePushed(ChatSubscription, hasChat ? { matchId, after } : null)?.chatUpdated;
  const { run, errors } = useMutation(ChatSendMutation);
  if (!chat || !opponent) return null;
  const {
    open,
    muted,
    messages: { nodes, pageInfo },
  } = chat;
  if (!open && !muted && nodes.length === 0) return null;

  const send = async (text: string): Promise<boolean> => (await run({ matchId, text })) !== null;
  return (
    <Section
      title="Chat"
      aside={
        <ActionButton mutation={ChatMuteMutation} input={{ matchId, muted: !muted }} look="quiet small">
          {muted ? 'Unmute' : 'Mute'}
        </ActionButton>
      }
    >
      {open && (
        <Composer
          label={`Write to ${isolate(opponent.name)}`}
          outbox={{ outgoing: [], send, errors }}
          onSend={() => setAfter(null)}
        />
      )}
      {muted && (
        <p className="small soft">
          You have muted <bdi>{opponent.name}</bdi>. They are not told.
        </p>
      )}
      <div className="messages" role="log" aria-label="Chat" tabIndex={0}>
        {nodes.length === 0 && <p className="small soft">Only the two of you can read this.</p>}
        {nodes.map((message) => (
          <div key={message.id} className="message" data-own={message.author.id === ownId}>
            <p className="small">
              <strong>
                <bdi>{message.author.name}</bdi>
              </strong>{' '}
              <span className="soft">
                <Time at={message.sentAt} />
              </span>
            </p>
            {message.text === null ? <p className="soft">Removed.</p> : <p dir="auto">{message.text}</p>}
            {message.text !== null && message.author.id !== ownId && <Report message={message} />}
          </div>
        ))}
      </div>
      {(after !== null || pageInfo.hasNextPage) && (
        <div className="row">
          <button
            type="button"
            className="button quiet small"
            onClick={() => setAfter(pageInfo.hasNextPage ? pageInfo.endCursor : null)}
          >
            {pageInfo.hasNextPage ? 'Earlier' : 'Latest'}
          </button>
        </div>
      )}
    </Section>
  );
}
