'use client';

import { useState, type ReactNode } from 'react';
import type { SeasonStageInput, StagePreviewFragment, UnjoinedRule } from '@/generated/graphql';
import { FORMATS } from '@/season/formats';
import { Options } from '@/ui/forms/fields';
import { count } from '@/ui/format';
import { Notice } from '@/ui/page';
import { Time } from '@/ui/time';

interface Planned {
  input: Pick<SeasonStageInput, 'format' | 'calendar' | 'play'>;
  preview: StagePreviewFragment;
}

/** What first happens, in a stage like this, to someone who never throws. */
function FirstLoss({
  input: { format, calendar, play },
  preview,
  zone,
}: Planned & { zone: string }): ReactNode {
  const [first] = preview.rounds;
  const { twoPlayers } = FORMATS[format];
  const when = (at: string | null | undefined, words: string): ReactNode =>
    at && (
      <>
        {words} <Time at={at} zone={zone} />
      </>
    );
  if (!calendar && !play?.timing)
    return <>Their {twoPlayers ? 'matches' : 'games'} have no deadlines, and stall. </>;
  if (twoPlayers && calendar && !play?.timing?.dailyAt)
    return <>They forfeit their first match{when(first?.closesAt, ' on')}. </>;
  const soon = play?.timing?.secondsPerThrow ? 'with its first throw' : 'within about a day';
  return (
    <>
      They are out of the first {twoPlayers ? 'match' : 'Diplomatic game'} {soon}
      {when(first?.opensAt, ', counted from')}.{' '}
    </>
  );
}

interface ChoiceProps {
  stages: Planned[];
  zone: string;
  /** The rule that a draft already has. */
  rule?: UnjoinedRule;
  children(rule: UnjoinedRule | undefined): ReactNode;
}

/** Asks what to do about players who could not throw online as things stand, if there are any. */
export function UnjoinedChoice({ stages, zone, rule: given, children }: ChoiceProps): ReactNode {
  const [rule, setRule] = useState(given ?? 'HOLD');
  const affected = stages.filter(({ preview }) => preview.unjoinedCount > 0);
  if (affected.length === 0) return children(given);
  // Stages of one format are divisions, with different players. Those of another have the same players again.
  const byFormat = [...new Set(affected.map(({ input }) => input.format))].map((format) =>
    affected.filter(({ input }) => input.format === format),
  );
  const players = Math.max(
    ...byFormat.map((alike) => alike.reduce((sum, { preview }) => sum + preview.unjoinedCount, 0)),
  );
  const byRound = affected.some(({ input }) => FORMATS[input.format].offers.includes('leave'));
  const byFixture = affected.some(({ input }) => !FORMATS[input.format].offers.includes('leave'));
  const fixturesWait = byFixture ? 'Their own fixtures wait for them. ' : '';
  const options = [
    {
      value: 'HOLD' as const,
      label: 'Wait for them',
      hint: `${fixturesWait}${byRound ? 'A Diplomatic game or a Swiss round opens only once all have joined.' : ''}`,
    },
    ...(byRound
      ? [
          {
            value: 'LEAVE_OUT' as const,
            label: 'Leave them out',
            hint: `${fixturesWait}Diplomatic games and Swiss rounds go on without them until they join.`,
          },
        ]
      : []),
    {
      value: 'PLAY_ON' as const,
      label: 'Play on',
      hint: byFormat.map(([stage]) => stage && <FirstLoss key={stage.input.format} {...stage} zone={zone} />),
    },
  ];
  return (
    <>
      <Notice>
        {count(players, 'player has', 'players have')} no way to play yet. Send them their claim links from
        the roster.
      </Notice>
      <Options name="unjoined" label="Until they join" options={options} value={rule} onChange={setRule} />
      {children(rule)}
    </>
  );
}
