'use client';

import type { ReactNode } from 'react';
import {
  PairingsSwapMutation,
  StageRoundsSetMutation,
  StageTablesSetMutation,
  type PlayerNameFragment,
  type RoundFixturesFragment,
  type StageFragment,
} from '@/generated/graphql';
import { Field, Select } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';

export function SetRounds({ stage }: { stage: StageFragment }): ReactNode {
  return (
    <FormDialog
      trigger="Change rounds"
      title="How many rounds?"
      description="Rounds that have opened stay, so a round that is added cannot be taken away once it has. Ending on the open round ends the stage with it."
      submit="Set the rounds"
      mutation={StageRoundsSetMutation}
      input={(values) => ({ stageId: stage.id, rounds: values.number('rounds') ?? 0 })}
    >
      <Field
        name="rounds"
        label="Rounds in all"
        type="number"
        min={stage.currentRound?.number ?? 1}
        max={50}
        defaultValue={stage.roundCount}
        required
      />
    </FormDialog>
  );
}

export function SetTables({ stage }: { stage: StageFragment }): ReactNode {
  return (
    <FormDialog
      trigger="Tables"
      title="How many tables has the room?"
      description="Each match that starts is given a numbered table, and waits if none is free. One that is on stays where it is. Leave it empty to start matches with no table."
      submit="Set the tables"
      mutation={StageTablesSetMutation}
      input={(values) => ({ stageId: stage.id, tableCount: values.number('tableCount') })}
    >
      <Field
        name="tableCount"
        label="Tables"
        type="number"
        min={1}
        max={1000}
        defaultValue={stage.tableCount ?? ''}
      />
    </FormDialog>
  );
}

function PlayerSelect({
  players,
  ...field
}: {
  name: string;
  label: string;
  players: PlayerNameFragment[];
}): ReactNode {
  return (
    <Select {...field} required>
      <option value="">Choose a player</option>
      {players.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}

export function SwapPairings({
  stageId,
  round,
}: {
  stageId: string;
  round: RoundFixturesFragment;
}): ReactNode {
  const open = round.fixtures.nodes.filter(({ status }) => status === 'PLAYING' || status === 'SCHEDULED');
  if (open.length === 0 || open.length + round.byes.length < 2) return null;
  const players = [
    ...open.flatMap(({ sides }) => sides.flatMap(({ player }) => player ?? [])),
    ...round.byes,
  ];
  players.sort((a, b) => a.name.localeCompare(b.name));
  return (
    <FormDialog
      trigger="Swap pairings"
      title="Swap two players"
      description="Each takes the other’s opponent, or bye, if nobody has thrown yet. Both matches start afresh, and the players are told. You can swap them back."
      submit="Swap them"
      mutation={PairingsSwapMutation}
      input={(values) => ({ stageId, playerId: values.text('playerId'), otherId: values.text('otherId') })}
    >
      <PlayerSelect name="playerId" label="This player" players={players} />
      <PlayerSelect name="otherId" label="Changes places with" players={players} />
    </FormDialog>
  );
}
