import type { ReactNode } from 'react';
import {
  MessageModerateMutation,
  PlayerMuteMutation,
  type MessageFragment,
  type MessageKind,
  type MessagePageFragment,
} from '@/generated/graphql';
import { CancelButton, Dialog } from '@/ui/dialog';
import { Time } from '@/ui/time';
import { Composer, type ComposerProps, useOutbox } from './composer';
import { ReportForm } from './report-form';
import { useRoom } from './room';
import { TalkButton } from './talk-button';

const NOTICES: Record<Exclude<MessageKind, 'SAID'>, string> = {
  JOINED: 'joined.',
  LEFT: 'left.',
  THROWN_OUT: 'was thrown out.',
  MADE_WHIP: 'was handed the whip.',
};

function MessageMenu({ message, onFloor }: { message: MessageFragment; onFloor: boolean }): ReactNode {
  const { match, viewerId, setMuted } = useRoom();
  const inLeague = viewerId !== undefined;
  const { id: messageId, author, text } = message;
  const canRemove = onFloor && match.viewerCanOfficiate;
  if (text === null || author.id === viewerId || !(inLeague || canRemove)) return null;
  return (
    <Dialog
      look="quiet small message-menu"
      trigger={
        <>
          <span aria-hidden>…</span>
          <span className="visually-hidden">Mute or report {author.name}</span>
        </>
      }
      title={<bdi>{author.name}</bdi>}
      description={<p dir="auto">“{text}”</p>}
    >
      {(close) => (
        <>
          {inLeague && <ReportForm messageId={messageId} />}
          <div className="row">
            <CancelButton label="Close" />
            {inLeague && (
              <TalkButton
                mutation={PlayerMuteMutation}
                input={{ playerId: author.id, muted: true }}
                look="quiet"
                onDone={() => {
                  close();
                  setMuted(author, true);
                }}
              >
                Mute this player
              </TalkButton>
            )}
            {canRemove && (
              <TalkButton
                mutation={MessageModerateMutation}
                input={{ messageId, remove: true }}
                look="danger"
                onDone={close}
              >
                Remove it
              </TalkButton>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}

interface MessagesProps {
  label: string;
  page: MessagePageFragment | undefined;
  /** The box above them, for a viewer who can write here. */
  composer: ComposerProps | false;
  /** What to say when there are none. */
  empty: string;
  onFloor?: boolean;
  /** The cursor of the page on show. */
  after: string | null;
  onPage(after: string | null): void;
}

/** Newest first, so that on a phone the latest word is right under the box for the answer. */
export function Messages({
  label,
  page,
  composer,
  empty,
  onFloor = false,
  after,
  onPage,
}: MessagesProps): ReactNode {
  const { match, viewerId } = useRoom();
  const nodes = page?.nodes ?? [];
  const pageInfo = page?.pageInfo;
  const outbox = useOutbox(nodes);
  return (
    <>
      {composer && <Composer {...composer} outbox={outbox} onSend={() => onPage(null)} />}
      <div className="messages" role="log" aria-label={label} tabIndex={0}>
        {page && nodes.length + outbox.outgoing.length === 0 && <p className="small soft">{empty}</p>}
        {outbox.outgoing.map(({ key, text }) => (
          // A screen reader hears it once, when the channel has it.
          <div key={key} className="message" data-own aria-hidden>
            <p className="small">
              <strong>
                <bdi>{match.league.viewerPlayer?.name}</bdi>
              </strong>{' '}
              <span className="soft">sending…</span>
            </p>
            <p dir="auto">{text}</p>
          </div>
        ))}
        {nodes.map((message) =>
          message.kind === 'SAID' ? (
            <div key={message.id} className="message" data-own={message.author.id === viewerId}>
              <p className="small">
                <strong>
                  <bdi>{message.author.name}</bdi>
                </strong>{' '}
                <span className="soft">
                  round {message.round}, <Time at={message.sentAt} show="time" />
                </span>
              </p>
              {message.text === null ? <p className="soft">Removed.</p> : <p dir="auto">{message.text}</p>}
              <MessageMenu message={message} onFloor={onFloor} />
            </div>
          ) : (
            <p key={message.id} className="small soft">
              <bdi>{message.author.name}</bdi> {NOTICES[message.kind]}
            </p>
          ),
        )}
      </div>
      {pageInfo && (after !== null || pageInfo.hasNextPage) && (
        <div className="row">
          <button
            type="button"
            className="button quiet small"
            aria-disabled={after === null}
            onClick={() => onPage(null)}
          >
            Latest
          </button>
          <button
            type="button"
            className="button quiet small"
            aria-disabled={!pageInfo.hasNextPage}
            data-repeats
            onClick={() => pageInfo.hasNextPage && onPage(pageInfo.endCursor)}
          >
            Earlier
          </button>
        </div>
      )}
    </>
  );
}
