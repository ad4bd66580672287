import type { ReactNode } from 'react';
import { DeleteAccountDialog, EmailDialog, NameForm, PasswordDialog } from '@/account/account-forms';
import { DeletedLeagues } from '@/account/deleted-leagues';
import { signedIn } from '@/account/load';
import { SignOutButton } from '@/account/session-forms';
import { Tokens } from '@/account/tokens';
import { query } from '@/api/server';
import { AccountPageQuery } from '@/generated/graphql';
import { LeagueCards, NoLeagues } from '@/league/league-cards';
import { Download } from '@/ui/download';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { PageHead, Section } from '@/ui/page';

export const metadata = privatePage('Your account');

export default async function AccountPage(): Promise<ReactNode> {
  const { viewer, administration } = await query(AccountPageQuery, {});
  const { name, email, dataUrl, tokens, leagues, deletedLeagues } = signedIn(viewer, '/account');
  return (
    <>
      <PageHead kicker="Your account" title={<bdi>{name}</bdi>} deck={email}>
        {administration && (
          <Link className="button" href="/admin">
            Administer the site
          </Link>
        )}
        <SignOutButton />
      </PageHead>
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
              <EmailDialog email={email} />
              <PasswordDialog />
              <DeleteAccountDialog />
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
        <Section title="Personal tokens">
          <Tokens tokens={tokens} />
        </Section>
      </div>
    </>
  );
}
