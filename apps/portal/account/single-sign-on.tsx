'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { mutate } from '@/api/browser';
import type { UserError } from '@/api/operation';
import { errorOf, useMutation } from '@/api/use-mutation';
import { SingleSignOnFinishMutation, SingleSignOnStartMutation } from '@/generated/graphql';
import { withSearch } from '@/ui/address';
import { ErrorList } from '@/ui/forms/form';
import { Link } from '@/ui/link';
import { useHydrated } from '@/ui/time';

interface Begun {
  secret: string;
  next: string;
}

const NOT_BEGUN: UserError = {
  code: 'NOT_BEGUN',
  message: 'This sign-in was begun in another browser, or is over already.',
};

/** By its state, so that tabs do not mix theirs up. It is not the tab's own storage: a provider may end in a new tab. */
const keyOf = (search: string): string => `throwdown-sso ${new URLSearchParams(search).get('state')}`;

interface StartProps {
  next: string;
  anotherAccount?: boolean;
  children: ReactNode;
}

function StartButton({ next, anotherAccount, children }: StartProps): ReactNode {
  const hydrated = useHydrated();
  const { run, pending, errors } = useMutation(SingleSignOnStartMutation);

  async function start(): Promise<void> {
    const { url, secret } = (await run({ anotherAccount })) ?? {};
    if (!url || !secret) return;
    localStorage.setItem(keyOf(new URL(url).search), JSON.stringify({ secret, next } satisfies Begun));
    location.assign(url);
  }

  return (
    <>
      <div className="row">
        <button
          type="button"
          className={anotherAccount ? 'button' : 'button primary'}
          disabled={!hydrated || pending}
          onClick={() => void start()}
        >
          {children}
        </button>
      </div>
      <ErrorList errors={errors} />
    </>
  );
}

export function SingleSignOnButton({ name, next }: { name: string; next: string }): ReactNode {
  return <StartButton next={next}>Continue with {name}</StartButton>;
}

async function finish(): Promise<{ errors: UserError[]; next?: string }> {
  const query = location.search;
  const stored = localStorage.getItem(keyOf(query));
  if (!stored) return { errors: [NOT_BEGUN] };
  localStorage.removeItem(keyOf(query));
  const { secret, next } = JSON.parse(stored) as Begun;
  const invitation = /^\/(?:join|claim)\/([\w-]+)/.exec(next)?.[1];
  try {
    const { linkToken, userErrors } = await mutate(SingleSignOnFinishMutation, { query, secret, invitation });
    if (userErrors.length === 0)
      location.replace(linkToken ? withSearch(`/sign-in/${linkToken}`, { next }) : next);
    return { errors: userErrors, next };
  } catch (error) {
    return { errors: [errorOf(error)], next };
  }
}

export function SingleSignOnReturn(): ReactNode {
  const [{ errors, next }, setOutcome] = useState<Awaited<ReturnType<typeof finish>>>({ errors: [] });
  // The provider's answer counts once, and React may run an effect twice.
  const finishing = useRef<Promise<void>>(null);
  useEffect(() => {
    finishing.current ??= finish().then(setOutcome);
  }, []);
  if (errors.length === 0) return <p role="status">Signing you in…</p>;
  return (
    <>
      <ErrorList errors={errors} />
      <div className="row">
        <Link className="button primary" href={withSearch('/sign-in', { next })}>
          Try again
        </Link>
      </div>
      {next && (
        <StartButton next={next} anotherAccount>
          Use another account
        </StartButton>
      )}
    </>
  );
}
