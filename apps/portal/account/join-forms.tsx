'use client';

import { useRouter } from 'next/navigation';
import { use, useState, type ReactNode } from 'react';
import { useSubscription } from '@/api/use-subscription';
import {
  JoinRequestSendMutation,
  LeagueJoinMutation,
  NoticesLiveSubscription,
  WalkInJoinMutation,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/action-button';
import { Field } from '@/ui/fields';
import { Form, FormErrors } from '@/ui/form';
import { isolate } from '@/ui/format';
import { Notice } from '@/ui/page';

/** The answers to "Is that you?", for as long as the name that raised it stands. */
function IfOnRoster({ stands, children }: { stands: boolean; children: ReactNode }): ReactNode {
  if (!stands || !use(FormErrors).some(({ code }) => code === 'ON_ROSTER')) return null;
  return (
    <div className="stack-s roster-question">
      <div className="row">{children}</div>
      <p className="small soft">If it is, an organizer confirms that, and you keep that player’s results.</p>
    </div>
  );
}

interface JoinProps {
  inviteCode: string;
  next: string;
}

export function JoinForm({
  inviteCode,
  next,
  children,
  ...account
}: JoinProps & { name: string; children: ReactNode }): ReactNode {
  const [name, setName] = useState(account.name);
  const [sent, setSent] = useState<string>();
  const ask = { inviteCode, name, onRoster: true };
  return (
    <>
      <Form
        mutation={LeagueJoinMutation}
        input={() => {
          setSent(name);
          return { inviteCode, name, ifOnRoster: 'REFUSE' as const };
        }}
        submit="Join the league"
        onDone={() => next}
      >
        <Field
          name="name"
          label="Play as"
          value={name}
          onChange={(event) => setName(event.target.value)}
          required
        />
        <IfOnRoster stands={sent === name}>
          <ActionButton mutation={JoinRequestSendMutation} input={ask}>
            Yes, that is me
          </ActionButton>
          <ActionButton
            mutation={LeagueJoinMutation}
            input={{ inviteCode, name, ifOnRoster: 'ADD' }}
            onDone={() => next}
          >
            No, I am new
          </ActionButton>
        </IfOnRoster>
      </Form>
      <details>
        <summary>Already on the roster, under another name?</summary>
        <div className="stack">
          <div className="row">
            <ActionButton mutation={JoinRequestSendMutation} input={ask} look="quiet">
              Ask an organizer to find me
            </ActionButton>
          </div>
          {children}
        </div>
      </details>
    </>
  );
}

/** For someone whom the site can tell to be on the roster. */
export function OwnPlaceForm({
  inviteCode,
  next,
  rosterName,
}: JoinProps & { rosterName: string }): ReactNode {
  return (
    <Form
      mutation={LeagueJoinMutation}
      input={() => ({ inviteCode })}
      submit={`Play as ${isolate(rosterName)}`}
      onDone={() => next}
    >
      <p>You are on its roster already, and keep that player’s results.</p>
    </Form>
  );
}

export function WalkInForm({
  inviteCode,
  byApproval,
}: {
  inviteCode: string;
  byApproval: boolean;
}): ReactNode {
  const [name, setName] = useState('');
  const [sent, setSent] = useState<string>();
  return (
    <Form
      mutation={WalkInJoinMutation}
      input={(values) => {
        const typed = values.text('name');
        setName(typed);
        setSent(typed);
        return { inviteCode, name: typed };
      }}
      submit={byApproval ? 'Ask to play' : 'Play'}
    >
      <Field
        name="name"
        label="Your name"
        hint="Your games are rated, and you can make it an account later."
        autoComplete="name"
        onChange={(event) => setName(event.target.value)}
        required
      />
      <IfOnRoster stands={sent === name}>
        <ActionButton mutation={WalkInJoinMutation} input={{ inviteCode, name, onRoster: true }}>
          Yes, that is me
        </ActionButton>
        <ActionButton mutation={WalkInJoinMutation} input={{ inviteCode, name, onRoster: false }}>
          No, I am new
        </ActionButton>
      </IfOnRoster>
    </Form>
  );
}

/** The answer comes as a notification, and the page then moves on. */
export function Waiting(): ReactNode {
  const router = useRouter();
  useSubscription(NoticesLiveSubscription, {}, () => router.refresh());
  return <Notice tone="good">You have asked to join. You will be told when an organizer answers.</Notice>;
}
