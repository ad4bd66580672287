import type { ReactNode } from 'react';
import { found, query } from '@/api/server';
import { InvitationsSendMutation, LeagueMailQuery, type MailStatus } from '@/generated/graphql';
import { loadOrganizedLeague } from '@/league/load';
import { AddByAddressForm } from '@/mail/forms';
import { MailTroubles } from '@/mail/mail-troubles';
import { ActionButton } from '@/ui/forms/action-button';
import { readSearch, type RouteProps } from '@/ui/address';
import { count } from '@/ui/format';
import { Link } from '@/ui/link';
import { privatePage } from '@/ui/metadata';
import { Badge, Empty, PageHead, Section, Stats } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { PlayerLink } from '@/ui/player-link';
import { Table } from '@/ui/table';

export const metadata = privatePage('Mail');

const STATUSES: Record<MailStatus, ReactNode> = {
  NO_ADDRESS: <Badge>No address</Badge>,
  NOT_INVITED: <Badge>Not invited</Badge>,
  INVITED: <Badge>Invited</Badge>,
  ACCEPTED: <Badge tone="good">Plays by mail</Badge>,
  UNSUBSCRIBED: <Badge tone="bad">Unsubscribed</Badge>,
  BOUNCED: <Badge tone="bad">Bounced</Badge>,
};

export default async function LeagueMailPage(props: RouteProps<'slug'>): Promise<ReactNode> {
  const { id: leagueId, slug } = await loadOrganizedLeague((await props.params).slug);
  const search = await readSearch(props);
  const { mail, players } = found((await query(LeagueMailQuery, { slug, after: search.after })).league);
  if (!mail) {
    return (
      <>
        <PageHead title="Mail" />
        <Empty title="This site sends no mail">
          Share <Link href={`/leagues/${slug}`}>the league’s invite link</Link> instead. Whoever runs the site
          can turn mail on with SMTP_URL.
        </Empty>
      </>
    );
  }

  return (
    <>
      <PageHead
        title="Mail"
        deck="A player needs only an address. Each round comes as a mail, and they throw from it."
      >
        {mail.uninvitedCount > 0 && (
          <ActionButton mutation={InvitationsSendMutation} input={{ leagueId }} look="primary">
            Send {count(mail.uninvitedCount, 'invitation')}
          </ActionButton>
        )}
      </PageHead>
      <MailTroubles mail={mail} />
      <Stats
        items={[
          ['Waiting to go', mail.queuedCount],
          ['Failed this week', mail.failedCount],
          ['Invitations left today', mail.allowanceLeft],
        ]}
      />
      <div className="halves">
        <Section title="Players with no account">
          {players.nodes.length === 0 ? (
            <Empty title="Nobody plays by mail yet">
              Add a player by their address, then send the invitation.
            </Empty>
          ) : (
            <Table
              label="Players with no account, and whether mail reaches them"
              columns={['Player', 'Mail']}
            >
              {players.nodes.map((player) => (
                <tr key={player.id}>
                  <th scope="row">
                    <PlayerLink slug={slug} player={player} />
                    <div className="small soft">{player.email}</div>
                  </th>
                  <td>
                    <div className="row">
                      {player.mailStatus && STATUSES[player.mailStatus]}
                      {player.mailStatus === 'NOT_INVITED' && (
                        <ActionButton
                          mutation={InvitationsSendMutation}
                          input={{ leagueId, playerIds: [player.id] }}
                          look="quiet small"
                        >
                          Invite
                        </ActionButton>
                      )}
                    </div>
                  </td>
                </tr>
              ))}
            </Table>
          )}
          <Pager path={`/leagues/${slug}/organize/mail`} search={search} pageInfo={players.pageInfo} />
        </Section>
        <Section title="Add a player by address">
          <AddByAddressForm leagueId={leagueId} />
        </Section>
      </div>
    </>
  );
}
