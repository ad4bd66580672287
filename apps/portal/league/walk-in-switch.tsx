'use client';

import type { ReactNode } from 'react';
import { LeagueUpdateMutation } from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { LivePage } from '@/ui/live-page';

export function WalkInSwitch({ leagueId, walkIns }: { leagueId: string; walkIns: boolean }): ReactNode {
  return (
    // No page's subscription carries this setting.
    <LivePage value={false}>
      <div className="row">
        <span className="small soft">
          {walkIns ? 'Newcomers need only type a name.' : 'Newcomers need an account.'}
        </span>
        <ActionButton
          mutation={LeagueUpdateMutation}
          input={{ leagueId, walkIns: !walkIns }}
          look="quiet small"
        >
          {walkIns ? 'Ask for an account' : 'Let them play with only a name'}
        </ActionButton>
      </div>
    </LivePage>
  );
}
