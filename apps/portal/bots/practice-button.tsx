'use client';

import { useRouter } from 'next/navigation';
import { useTransition, type ReactNode } from 'react';
import { useMutation } from '@/api/use-mutation';
import { GuestCreateMutation, PracticeStartMutation, type PracticeStartInput } from '@/generated/graphql';
import { ErrorList } from '@/ui/forms/form';
import { useHydrated } from '@/ui/time';

interface PracticeButtonProps {
  input: PracticeStartInput;
  /** The visitor has no session yet, so they come in as a guest first. */
  asGuest?: boolean;
  look?: string;
  children: ReactNode;
}

/** Starts a match against bots, and goes to it. */
export function PracticeButton({
  input,
  asGuest,
  look = 'button',
  children,
}: PracticeButtonProps): ReactNode {
  const router = useRouter();
  const hydrated = useHydrated();
  const guest = useMutation(GuestCreateMutation);
  const practice = useMutation(PracticeStartMutation);
  const [leaving, startTransition] = useTransition();
  const busy = guest.pending || practice.pending || leaving;

  async function start(): Promise<void> {
    // Tried whatever came of this, since another tab may have signed in meanwhile.
    if (asGuest) await guest.run({});
    const match = (await practice.run(input))?.match;
    if (!match) return;
    startTransition(() => {
      router.push(`/matches/${match.id}`);
      router.refresh();
    });
  }

  const unadmitted =
    practice.errors.some(({ code }) => code === 'UNAUTHENTICATED') && guest.errors.length > 0;
  return (
    <>
      <button
        type="button"
        className={look}
        disabled={!hydrated}
        aria-disabled={busy}
        onClick={() => busy || void start()}
      >
        {children}
      </button>
      <ErrorList errors={unadmitted ? guest.errors : practice.errors} />
    </>
  );
}
