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
import { ActionButton } from '@/ui/forms/action-button';
import { Field } from '@/ui/forms/fields';
import { Form, FormErrors } from '@/ui/forms/form';
import { isolate } from '@/ui/format';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/page';

const IF_IT_IS = {
  ON_ROSTER: 'If it is, an organizer confirms that, and you keep that player’s results.',
  NAME_HAS_ACCOUNT: 'If it is, sign in, so that your games count for you.',
};

/** The answers to "Is that you?", for as long as the name that raised it stands. */
function IsThatYou({
  raisedBy,
  stands,
  children,
}: {
  raisedBy: keyof typeof IF_IT_IS;
  stands: boolean;
  children: ReactNode;
}): ReactNode {
  if (!stands || !use(FormErrors).some(({ code }) => code === raisedBy)) return null;
  return (
    <div className="stack-s roster-question">
      <div className="row">{children}</div>
      <p className="small soft">{IF_IT_IS[raisedBy]}</p>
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
        <IsThatYou raisedBy="ON_ROSTER" stands={sent === name}>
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
        </IsThatYou>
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
  signIn,
  action,
}: {
  inviteCode: string;
  byApproval: boolean;
  /** The address of the sign-in page. */
  signIn: string;
  /** The button's label, where no approval is needed. */
  action: string;
}): ReactNode {
  const [name, setName] = useState('');
  const [sent, setSent] = useState<string>();
  const asNew = (
    <ActionButton mutation={WalkInJoinMutation} input={{ inviteCode, name, onRoster: false }}>
      No, I am new
    </ActionButton>
  );
  return (
    <Form
      mutation={WalkInJoinMutation}
      input={(values) => {
        const typed = values.text('name');
        setName(typed);
        setSent(typed);
        return { inviteCode, name: typed };
      }}
      submit={byApproval ? 'Ask to play' : action}
    >
      <Field
        name="name"
        label="Your name"
        hint="Your games are rated, and you can make it an account later."
        autoComplete="name"
        onChange={(event) => setName(event.target.value)}
        required
      />
      <IsThatYou raisedBy="ON_ROSTER" stands={sent === name}>
        <ActionButton mutation={WalkInJoinMutation} input={{ inviteCode, name, onRoster: true }}>
          Yes, that is me
        </ActionButton>
        {asNew}
      </IsThatYou>
      <IsThatYou raisedBy="NAME_HAS_ACCOUNT" stands={sent === name}>
        <Link className="button" href={signIn}>
          Yes, sign in
        </Link>
        {asNew}
      </IsThatYou>
    </Form>
  );
}

/** The answer comes as a notification, and the page then moves on. */
export function Waiting(): ReactNode {
  const router = useRouter();
  useSubscription(NoticesLiveSubscription, {}, () => router.refresh());
  return <Notice tone="good">You have asked to join. You will be told when an organizer answers.</Notice>;
}
