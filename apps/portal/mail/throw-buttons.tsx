'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useMutation } from '@/api/use-mutation';
import { ThrowLinkSubmitMutation } from '@/generated/graphql';
import { Field } from '@/ui/fields';
import { ErrorList, Form } from '@/ui/form';
import { choiceName, HAND_NAMES, HandIcon, handOf, HANDS } from '@/ui/hand';
import { Notice } from '@/ui/page';
import { useHydrated } from '@/ui/time';

const OTHER_MOVES = {
  CHALLENGE: 'Challenge',
  CONCEDE: 'Concede',
  ACCEPT: 'Accept the verdict',
  REFEREE: 'Call a referee',
};

interface ThrowButtonsProps {
  token: string;
  choices: readonly string[];
  commitment: string | null;
}

/** Only this tab knows which button was pressed: the link itself never gives a choice away. */
export function ThrowButtons({ token, choices, commitment }: ThrowButtonsProps): ReactNode {
  const router = useRouter();
  const hydrated = useHydrated();
  const { run, pending, errors } = useMutation(ThrowLinkSubmitMutation);
  const [chosen, setChosen] = useState<string | null>(null);
  const hands = HANDS.filter((hand) => choices.includes(hand));
  const letters = choices.filter((choice) => choice.length === 1);
  const others = Object.entries(OTHER_MOVES).filter(([move]) => choices.includes(move));

  async function send(choice: string): Promise<void> {
    if (pending || !(await run({ token, choice }))) return;
    setChosen(choice);
    router.refresh();
  }

  const throwButton = (choice: string, label: ReactNode): ReactNode => (
    <button
      key={choice}
      type="button"
      data-hand={handOf(choice)}
      disabled={!hydrated}
      aria-pressed={chosen === choice}
      onClick={() => void send(choice)}
    >
      {label}
    </button>
  );

  return (
    <div className="stack">
      {hands.length + letters.length > 0 && (
        <div
          className={hands.length > 0 ? 'hand-buttons' : 'mail-letters'}
          role="group"
          aria-label="Your throw"
        >
          {hands.map((hand) =>
            throwButton(
              hand,
              <>
                <HandIcon hand={hand} />
                {HAND_NAMES[hand]}
              </>,
            ),
          )}
          {letters.map((letter) => throwButton(letter, choiceName(letter)))}
        </div>
      )}
      {choices.includes('READY') && (
        <div className="stack-s">
          <p>Play begins when both of you are ready, within 15 minutes of each other.</p>
          <button
            type="button"
            className="button primary"
            disabled={!hydrated}
            onClick={() => void send('READY')}
          >
            I am ready
          </button>
          {chosen === 'READY' && <Notice tone="good">You are ready.</Notice>}
        </div>
      )}
      {others.map(([move, label]) => (
        <details key={move}>
          <summary>{label}…</summary>
          <p className="small soft">
            {move === 'REFEREE'
              ? 'An organizer then has 3 days to rule.'
              : 'This decides the match, and cannot be taken back.'}
          </p>
          <button
            type="button"
            className="button danger"
            disabled={!hydrated}
            onClick={() => void send(move)}
          >
            {label}
          </button>
        </details>
      ))}
      <ErrorList errors={errors} />
      {commitment && (
        <Notice tone="good">
          <p>
            {chosen
              ? `You threw ${choiceName(chosen)}, and it is sealed.`
              : 'Your throw is sealed, and this page does not show it.'}{' '}
            You can change it until the round closes.
          </p>
          <Commitment value={commitment} />
        </Notice>
      )}
      <noscript>These buttons need JavaScript.</noscript>
    </div>
  );
}

function Commitment({ value }: { value: string }): ReactNode {
  return (
    <p className="small mail-commitment">
      Commitment: <code>{value}</code>
    </p>
  );
}

export function AnswerForm({ token, challenged }: { token: string; challenged: string }): ReactNode {
  return (
    <Form
      mutation={ThrowLinkSubmitMutation}
      input={(values) => ({ token, choice: values.text('choice') })}
      submit="Answer"
    >
      <Field
        name="choice"
        label="What were you spelling?"
        hint={`It must start with ${challenged}.`}
        autoComplete="off"
        required
      />
    </Form>
  );
}
