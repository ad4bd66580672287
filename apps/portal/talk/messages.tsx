import { useState, type ReactNode } from 'react';
import { useMutation } from '@/api/use-mutation';
import {
  MessageModerateMutation,
  MessageReportMutation,
  MessageSendMutation,
  PlayerMuteMutation,
  type MessageFragment,
  type MessageKind,
  type MessagePageFragment,
} from '@/generated/graphql';
import { CancelButton, Dialog } from '@/ui/dialog';
import { Field } from '@/ui/fields';
import { ErrorList, Form } from '@/ui/form';
import { Time, useHydrated } from '@/ui/time';
import { useRoom } from './room';
import { TalkButton } from './talk-button';

const MAX_LENGTH = 500;

const NOTICES: Record<Exclude<MessageKind, 'SAID'>, string> = {
  JOINED: 'joined.',
  LEFT: 'left.',
  THROWN_OUT: 'was thrown out.',
  MADE_WHIP: 'was handed the whip.',
};

export function Composer({
  label,
  to,
}: {
  label: string;
  to?: { teamId: string } | { recipientId: string };
}): ReactNode {
  const { match, reload } = useRoom();
  const hydrated = useHydrated();
  const [text, setText] = useState('');
  const { run, pending, errors } = useMutation(MessageSendMutation);

  async function send(): Promise<void> {
    if (pending || !text.trim() || !(await run({ matchId: match.id, text, ...to }))) return;
    // They may have typed on while it was on its way.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
    reload();
  }

  return (
    <form
      className="stack-s"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <div className="inline-form">
        <input
          className="input"
          dir="auto"
          aria-label={label}
          placeholder={label}
          maxLength={MAX_LENGTH}
          autoComplete="off"
          enterKeyHint="send"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button className="button" disabled={!hydrated} aria-disabled={pending}>
          Send
        </button>
      </div>
      <ErrorList errors={errors} />
    </form>
  );
}

function MessageMenu({ message, onFloor }: { message: MessageFragment; onFloor: boolean }): ReactNode {
  const { match, inLeague } = useRoom();
  const { id: messageId, author, text } = message;
  const canRemove = onFloor && match.viewerCanOfficiate;
  if (text === null || author.isViewer || !(inLeague || canRemove)) return null;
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
          {inLeague && (
            <Form
              mutation={MessageReportMutation}
              input={(values) => ({ messageId, reason: values.optional('reason') })}
              submit="Report this message"
              done="The organizers have it."
            >
              <Field
                name="reason"
                label="What is wrong with it? (optional)"
                hint="The organizers see this one message, and that you reported it."
                maxLength={MAX_LENGTH}
              />
            </Form>
          )}
          <div className="row">
            <CancelButton label="Close" />
            {inLeague && (
              <TalkButton
                mutation={PlayerMuteMutation}
                input={{ playerId: author.id, muted: true }}
                look="quiet"
                onDone={close}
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
  /** What to say when there are none. */
  empty: string;
  onFloor?: boolean;
  /** The cursor of the page on show. */
  after: string | null;
  onPage(after: string | null): void;
}

/** Newest first, so that on a phone the latest word is right under the box for the answer. */
export function Messages({ label, page, empty, onFloor = false, after, onPage }: MessagesProps): ReactNode {
  if (!page) return null;
  const { nodes, pageInfo } = page;
  return (
    <>
      <div className="messages" role="log" aria-label={label} tabIndex={0}>
        {nodes.length === 0 && <p className="small soft">{empty}</p>}
        {nodes.map((message) =>
          message.kind === 'SAID' ? (
            <div key={message.id} className="message" data-own={message.author.isViewer}>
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
      {(after !== null || pageInfo.hasNextPage) && (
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
            onClick={() => pageInfo.hasNextPage && onPage(pageInfo.endCursor)}
          >
            Earlier
          </button>
        </div>
      )}
    </>
  );
}
