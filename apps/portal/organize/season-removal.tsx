'use client';

import type { ReactNode } from 'react';
import {
  SeasonDeleteMutation,
  type SeasonFragment,
  SeasonHideMutation,
  SeasonUnhideMutation,
} from '@/generated/graphql';
import { ActionButton } from '@/ui/forms/action-button';
import { ConfirmButton } from '@/ui/forms/confirm-button';

export function SeasonRemoval({ season }: { season: SeasonFragment }): ReactNode {
  const input = { seasonId: season.id };
  if (season.hidden) {
    return (
      <ActionButton mutation={SeasonUnhideMutation} input={input} look="quiet small">
        Unhide
      </ActionButton>
    );
  }
  return season.stages.every(({ status }) => status === 'DRAFT') ? (
    <ConfirmButton
      mutation={SeasonDeleteMutation}
      input={input}
      title="Delete the season?"
      description="It has not started. Its stages go with it, and this cannot be undone."
      confirm="Delete the season"
      onDone={() => `/leagues/${season.league.slug}/organize/seasons`}
    >
      Delete season
    </ConfirmButton>
  ) : (
    <ConfirmButton
      mutation={SeasonHideMutation}
      input={input}
      title="Hide the season?"
      description="It leaves the league’s page and its list of seasons. Its address still works, its matches still count, and a stage that is running goes on."
      confirm="Hide the season"
    >
      Hide season
    </ConfirmButton>
  );
}
