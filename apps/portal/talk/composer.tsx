import { type ReactNode, useRef, useState } from 'react';
import { mutate, newKey } from '@/api/browser';
import type { UserError } from '@/api/operation';
import { errorOf } from '@/api/use-mutation';
import { MessageSendMutation, type MessageFragment } from '@/generated/graphql';
import { ErrorList } from '@/ui/forms/form';
import { useHydrated } from '@/ui/time';
import { useRoom } from './room';

export const MAX_LENGTH = 500;

export interface ComposerProps {
  label: string;
  to?: { teamId: string } | { recipientId: string };
}

/** A message that is on show before its channel has it. */
interface Outgoing {
  key: string;
  text: string;
  /** The messages that were on show as it was sent. */
  before: string[];
  /** Once the server has taken it. */
  id?: string;
}

interface Outbox {
  /** Newest first. */
  outgoing: Outgoing[];
  /** Gives false if it was refused. */
  send(text: string, to: ComposerProps['to']): Promise<boolean>;
  errors: UserError[];
}

/** Sends messages in the order they were typed, and keeps each until it is among those `shown`. */
export function useOutbox(shown: MessageFragment[]): Outbox {
  const { match, viewerId } = useRoom();
  const [outgoing, setOutgoing] = useState<Outgoing[]>([]);
  const [errors, setErrors] = useState<UserError[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  // An attempt that got no answer may have been applied, so the same text goes again under the same key.
  const unanswered = useRef<Outgoing>(null);

  // The channel may have it before the server's answer has told its id.
  const arrived = ({ id, text, before }: Outgoing): boolean =>
    shown.some((message) =>
      id
        ? message.id === id
        : message.author.id === viewerId && message.text === text && !before.includes(message.id),
    );
  if (outgoing.some(arrived)) setOutgoing(outgoing.filter((each) => !arrived(each)));

  async function deliver(message: Outgoing, to: ComposerProps['to']): Promise<boolean> {
    const { key, text } = message;
    const answer = await mutate(MessageSendMutation, { matchId: match.id, text, ...to }, key).catch(
      (error: unknown) => {
        unanswered.current = message;
        return { message: null, userErrors: [errorOf(error)] };
      },
    );
    const id = answer.message?.id;
    setErrors(answer.userErrors);
    setOutgoing((all) => all.flatMap((each) => (each.key !== key ? each : id ? { ...each, id } : [])));
    return id !== undefined;
  }

  function send(text: string, to: ComposerProps['to']): Promise<boolean> {
    const key = unanswered.current?.text === text ? unanswered.current.key : newKey();
    unanswered.current = null;
    const message = { key, text, before: shown.map(({ id }) => id) };
    setOutgoing((all) => [message, ...all]);
    const delivered = queue.current.then(() => deliver(message, to));
    queue.current = delivered;
    return delivered;
  }

  return { outgoing, send, errors };
}

export function Composer({
  label,
  to,
  outbox,
  onSend,
}: ComposerProps & { outbox: Outbox; onSend(): void }): ReactNode {
  const hydrated = useHydrated();
  const [typed, setTyped] = useState('');

  async function send(text: string): Promise<void> {
    setTyped('');
    onSend();
    // They may have typed on while it was on its way.
    if (!(await outbox.send(text, to))) setTyped((since) => `${text} ${since}`.trimEnd());
  }

  return (
    <form
      className="stack-s"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim()) void send(typed.trim());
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
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button className="button" disabled={!hydrated}>
          Send
        </button>
      </div>
      <ErrorList errors={outbox.errors} />
    </form>
  );
}
