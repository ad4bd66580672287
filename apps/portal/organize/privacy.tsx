'use client';

import type { ReactNode } from 'react';
import {
  BanLiftMutation,
  type LeagueFragment,
  LeagueKeysRevokeMutation,
  LeagueUpdateMutation,
} from '@/generated/graphql';
import { VisibilityField, visibilityOf } from '@/league/visibility-field';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Checkbox } from '@/ui/forms/fields';
import { Form } from '@/ui/forms/form';
import { Section } from '@/ui/page';

export function Privacy({ league }: { league: LeagueFragment }): ReactNode {
  const leagueId = league.id;
  return (
    <Section title="Privacy">
      <Form
        mutation={LeagueUpdateMutation}
        submit="Save privacy"
        done="Saved. It holds from now on."
        input={(values) => ({
          leagueId,
          visibility: visibilityOf(values),
          joinApproval: values.checked('joinApproval'),
        })}
      >
        <VisibilityField initial={league.visibility} />
        <Checkbox
          name="joinApproval"
          label="Approve each newcomer"
          hint="Someone who has the invite link asks to join, and the request comes to your desk."
          defaultChecked={league.joinApproval}
        />
      </Form>
      {league.viewerScreenKey && (
        <div className="row">
          <ConfirmButton
            mutation={LeagueKeysRevokeMutation}
            input={{ leagueId }}
            look="danger small"
            title="Revoke the secret links?"
            confirm="Revoke them"
            description="Every member’s calendar feed, embedded table and big-screen link stops working at once. They can copy new ones from the same places. This cannot be undone."
          >
            Revoke calendar, embed and screen links
          </ConfirmButton>
        </div>
      )}
    </Section>
  );
}

export function Bans({
  leagueId,
  bans,
}: {
  leagueId: string;
  bans: { id: string; name: string }[];
}): ReactNode {
  if (bans.length === 0) return null;
  return (
    <Section title="Banned">
      <ul className="list">
        {bans.map(({ id, name }) => (
          <li key={id} className="row spread">
            <bdi>{name}</bdi>
            <ActionButton
              mutation={BanLiftMutation}
              input={{ leagueId, banId: id }}
              look="quiet small"
              label={`Lift the ban on ${name}`}
            >
              Lift the ban
            </ActionButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}
