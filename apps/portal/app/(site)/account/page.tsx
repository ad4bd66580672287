import type { ReactNode } from 'react';
import {
  DeleteAccountDialog,
  EmailDialog,
  NameForm,
  PasswordDialog,
  VerifyForm,
} from '@/account/account-forms';
import { DeletedLeagues } from '@/account/deleted-leagues';
import { signedIn } from '@/account/load';
import { SignOutButton } from '@/account/session-forms';
import { Reminders } from '@/account/reminders';
import { Sessions } from '@/account/sessions';
import { Tokens } from '@/account/tokens';
import { query } from '@/api/server';
import { AccountPageQuery } from '@/generated/graphql';
import { LeagueCards, NoLeagues } from '@/league/league-cards';
import { Download } from '@/ui/download';
import { readSearch, type RouteProps } from '@/ui/address';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Notice, PageHead, Section } from '@/ui/page';

export const metadata = privatePage('Your account');

export default async function AccountPage(props: RouteProps): Promise<ReactNode> {
  const { viewer, administration, signInMethods } = await query(AccountPageQuery, {});
  const {
    name,
    email,
    dataUrl,
    tokens,
    leagues,
    deletedLeagues,
    sessions,
    isWalkIn,
    emailVerified,
    hasPassword,
    proofNeeded,
    deletionObstacle,
  } = await signedIn(viewer);
  const { done } = await readSearch(props);
  return (
    <>
      <PageHead kicker="Your account" title={<bdi>{name}</bdi>} deck={email}>
        {administration && (
          <Link className="button" href="/admin">
            Administer the site
          </Link>
        )}
        <SignOutButton isWalkIn={isWalkIn} />
      </PageHead>
      {done === 'reset' && (
        <Notice tone="good">
          Your new password is set. Other devices are signed out, and your personal tokens are revoked.
        </Notice>
      )}
      {email && !emailVerified && signInMethods.mailedLink && (
        <Section title="Your address is not confirmed">
          <p>
            Once it is, you can take your place on any roster that has it. A link may be in your inbox
            already.
          </p>
          <VerifyForm key={email} next="/account" />
        </Section>
      )}
      <Reminders />
      <Section title="Your leagues">
        {leagues.nodes.length > 0 ? <LeagueCards leagues={leagues.nodes} /> : <NoLeagues />}
      </Section>
      <DeletedLeagues deletedLeagues={deletedLeagues} />
      <div className="halves">
        <div className="page">
          <Section title="Name">
            <NameForm name={name} />
          </Section>
          <Section title="Notifications" id="mail">
            <p>
              <Link href="/account/notifications">Choose how you are told</Link>: push, mail, sound and quiet
              hours.
            </p>
          </Section>
          <Section title="Signing in">
            <div className="row">
              {!isWalkIn && signInMethods.password && (
                <>
                  <EmailDialog email={email} proof={proofNeeded} />
                  <PasswordDialog hasPassword={hasPassword} proof={proofNeeded} />
                </>
              )}
              <DeleteAccountDialog proof={proofNeeded} obstacle={deletionObstacle} />
            </div>
          </Section>
          {dataUrl && (
            <Section title="Your data">
              <p>
                All that this site holds on you, in one file. It has your sealed throws and private messages,
                so keep it to yourself.
              </p>
              <div className="row">
                <Download url={dataUrl}>Download your data</Download>
              </div>
            </Section>
          )}
        </div>
        {!isWalkIn && (
          <div className="page">
            <Sessions sessions={sessions} />
            <Section title="Personal tokens">
              <Tokens tokens={tokens} />
            </Section>
          </div>
        )}
      </div>
    </>
  );
}
