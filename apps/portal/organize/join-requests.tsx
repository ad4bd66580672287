import { useEffect, useState, type ReactNode } from 'react';
import { query } from '@/api/browser';
import {
  type DeskFragment,
  FindPlayersQuery,
  JoinRequestsApproveMutation,
  JoinRequestsDeclineMutation,
} from '@/generated/graphql';
import { type FoundPlayers, PlayerPicker } from '@/player/player-picker';
import { ActionButton } from '@/ui/forms/action-button';
import { Checkbox } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { isolate } from '@/ui/format';
import { Section } from '@/ui/page';

type Request = NonNullable<DeskFragment['joinRequests']>['nodes'][number];
type League = { id: string; slug: string };

function RosterPicker({ slug }: { slug: string }): ReactNode {
  const [players, setPlayers] = useState<FoundPlayers | null>();
  useEffect(() => {
    query(FindPlayersQuery, { slug }).then(
      ({ league }) => setPlayers(league?.players ?? null),
      () => setPlayers(null),
    );
  }, [slug]);
  if (!players) return players === null && <p>The roster could not be fetched. Close this, and try again.</p>;
  return (
    <PlayerPicker
      slug={slug}
      name="playerId"
      label="Players with no account"
      initial={players}
      offer={({ kind, claimed, walkIn }) => kind === 'PERSON' && (!claimed || walkIn)}
      single
    />
  );
}

function RequestLine({ league, request }: { league: League; request: Request }): ReactNode {
  const { id, name, email, emailVerified, onRoster, rosterPlayer } = request;
  const input = { leagueId: league.id, requestIds: [id] };
  return (
    <li className="row spread">
      <div>
        <p>
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          <span className="small soft">
            {email ? `${email}${emailVerified ? '' : ' (not confirmed)'}` : 'gave only a name'}
          </span>
        </p>
        {onRoster && <p className="small">Says that they are on the roster already.</p>}
        {rosterPlayer?.walkIn && (
          <p className="small">Whoever plays as {isolate(rosterPlayer.name)} now would lose that player.</p>
        )}
      </div>
      <div className="row">
        {rosterPlayer && (
          <ActionButton
            mutation={JoinRequestsApproveMutation}
            input={{ ...input, playerId: rosterPlayer.id }}
            look="primary small"
          >
            Let in as {isolate(rosterPlayer.name)}
          </ActionButton>
        )}
        <ActionButton
          mutation={JoinRequestsApproveMutation}
          input={{ ...input, asNew: true }}
          look={rosterPlayer || onRoster ? 'quiet small' : 'primary small'}
          label={rosterPlayer || onRoster ? `Add as new: ${name}` : `Let in ${name}`}
        >
          {rosterPlayer || onRoster ? 'Add as new' : 'Let in'}
        </ActionButton>
        <FormDialog
          trigger="Find on the roster"
          title={`Which player is ${isolate(name)}?`}
          description="They take over that player, with all their results."
          submit="Let them in as this player"
          mutation={JoinRequestsApproveMutation}
          input={(values) => ({ ...input, playerId: values.text('playerId') })}
        >
          <RosterPicker slug={league.slug} />
        </FormDialog>
        <FormDialog
          trigger="Turn down"
          title={`Turn down ${isolate(name)}?`}
          description="They are told, and can ask again."
          submit="Turn them down"
          mutation={JoinRequestsDeclineMutation}
          input={(values) => ({ ...input, ban: values.checked('ban') })}
        >
          <Checkbox name="ban" label="Ban them too" hint="They cannot ask again." />
        </FormDialog>
      </div>
    </li>
  );
}

export function JoinRequests({
  league,
  requests,
  aside,
}: {
  league: League;
  requests: Request[];
  aside: string | null;
}): ReactNode {
  if (requests.length === 0) return null;
  // Taking over a player is decided one by one.
  const newcomers = requests.filter(({ rosterPlayer, onRoster }) => !rosterPlayer && !onRoster);
  return (
    <Section title="Asking to join" aside={aside}>
      <ul className="list">
        {requests.map((request) => (
          <RequestLine key={request.id} league={league} request={request} />
        ))}
      </ul>
      {newcomers.length > 1 && (
        <div className="row">
          <ActionButton
            mutation={JoinRequestsApproveMutation}
            input={{ leagueId: league.id, requestIds: newcomers.map(({ id }) => id), asNew: true }}
            look="small"
          >
            Let in{' '}
            {newcomers.length === requests.length
              ? `these ${newcomers.length}`
              : `the ${newcomers.length} who are new`}
          </ActionButton>
        </div>
      )}
    </Section>
  );
}
