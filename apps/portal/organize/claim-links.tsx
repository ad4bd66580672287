'use client';

import { useState, type ReactNode } from 'react';
import { useMutation } from '@/api/use-mutation';
import { ClaimLinkCreateMutation, type RosterEntryFragment } from '@/generated/graphql';
import { CancelButton, Dialog } from '@/ui/dialog';
import { TextArea } from '@/ui/fields';
import { ErrorList } from '@/ui/form';
import { count } from '@/ui/format';

/** A claim link for each of these players, in one go. `site` is the site's address as visitors know it. */
export function ClaimLinks({ players, site }: { players: RosterEntryFragment[]; site: string }): ReactNode {
  const { run, pending, errors } = useMutation(ClaimLinkCreateMutation);
  const [lines, setLines] = useState<Record<string, string>>({});
  const without = players.filter(({ id }) => !lines[id]);

  async function make(): Promise<void> {
    for (const { id, name } of without) {
      const payload = await run({ playerId: id });
      if (!payload) return;
      setLines((made) => ({ ...made, [id]: `${name}: ${site}/claim/${payload.token}` }));
    }
  }

  return (
    <Dialog
      trigger="Make all their claim links"
      look="quiet small"
      title={`Links for ${count(players.length, 'player')}`}
      description="Whoever opens a link takes over that player, so send each person only their own. These replace any earlier links, and are shown only now."
    >
      {() => (
        <>
          {without.length < players.length && (
            <TextArea
              name="links"
              label="Their links"
              rows={10}
              wrap="off"
              readOnly
              value={Object.values(lines).join('\n')}
            />
          )}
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
