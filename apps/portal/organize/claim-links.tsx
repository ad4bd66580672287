'use client';

import { useState, type ReactNode } from 'react';
import { useMutation } from '@/api/use-mutation';
import { ClaimLinkCreateMutation, type RosterEntryFragment } from '@/generated/graphql';
import { CancelButton, Dialog } from '@/ui/dialog';
import { TextArea } from '@/ui/forms/fields';
import { ErrorList } from '@/ui/forms/form';
import { count } from '@/ui/format';
import { WorkingLinks } from './working-links';

/** A claim link for each of these players, in one go. `site` is the site's address as visitors know it. */
export function ClaimLinks({ players, site }: { players: RosterEntryFragment[]; site: string }): ReactNode {
  const { run, pending, errors } = useMutation(ClaimLinkCreateMutation);
  const [links, setLinks] = useState<{ id: string; name: string; token: string }[]>([]);
  const without = players.filter(({ id }) => !links.some((link) => link.id === id));

  async function make(): Promise<void> {
    for (const { id, name } of without) {
      const token = (await run({ playerId: id }))?.token;
      if (!token) return;
      setLinks((made) => [...made, { id, name, token }]);
    }
  }

  return (
    <Dialog
      trigger="Make all their claim links"
      look="quiet small"
      title={`Links for ${count(players.length, 'player')}`}
      description="Whoever opens a link takes over that player, so send each person only their own. They are shown only now, and replace those that were made for copying. Mailed links go on working."
    >
      {() => (
        <>
          <WorkingLinks
            tokens={links.map(({ token }) => token)}
            onDead={(dead) => setLinks((made) => made.filter(({ token }) => !dead.includes(token)))}
          >
            {links.length > 0 && (
              <TextArea
                name="links"
                label="Their links"
                rows={10}
                wrap="off"
                readOnly
                value={links.map(({ name, token }) => `${name}: ${site}/claim/${token}`).join('\n')}
              />
            )}
          </WorkingLinks>
          <ErrorList errors={errors} />
          <div className="row">
            {without.length > 0 && (
              <button type="button" className="button primary" disabled={pending} onClick={() => void make()}>
                Make the links
              </button>
            )}
            <CancelButton label="Close" />
          </div>
        </>
      )}
    </Dialog>
  );
}
