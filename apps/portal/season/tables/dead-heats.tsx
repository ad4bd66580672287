import type { ReactNode } from 'react';
import type { DeadHeatFragment, TableLine } from '@/generated/graphql';
import { count, isolate } from '@/ui/format';
import { Notice } from '@/ui/page';
import { listOf } from '../wording';

const NAMES_SHOWN = 8;

const SIDES: Record<TableLine, [above: string, below: string]> = {
  PLAYOFF: ['Through', 'Out'],
  PROMOTION: ['Goes up', 'Stays'],
  RELEGATION: ['Stays up', 'Goes down'],
};

export function sideOfLine({ line, places }: DeadHeatFragment, index: number): string {
  return SIDES[line][index < places ? 0 : 1];
}

function someOf(players: DeadHeatFragment['players']): string {
  const more = players.length - NAMES_SHOWN;
  return listOf(more > 0 ? [...players.slice(0, NAMES_SHOWN), { name: `${more} more` }] : players);
}

export function heatText({ line, stage, playoff, players, places, settledBy }: DeadHeatFragment): string {
  const prize = {
    PLAYOFF: `${count(places, 'place')} in ${isolate(playoff?.name ?? '')}`,
    PROMOTION: count(places, 'promotion place'),
    RELEGATION: `${count(places, 'place')} above the relegation line`,
  }[line];
  return `${someOf(players)} ${settledBy ? 'finished' : 'are'} level${stage ? ` in ${isolate(stage.name)}` : ''}, for ${prize}.`;
}

function outcomeText({ settledBy, players, places }: DeadHeatFragment): string {
  if (!settledBy) return 'It waits for an organizer to settle that.';
  const rule = settledBy === 'ORGANIZER' ? 'an organizer’s ruling' : 'the order of their divisions';
  return `${someOf(players.slice(0, places))} went through by ${rule}.`;
}

/** `tools` is what an organizer can do about each. */
export function DeadHeats({
  heats,
  tools,
}: {
  heats: DeadHeatFragment[];
  tools?(heat: DeadHeatFragment): ReactNode;
}): ReactNode {
  return heats.map((heat) => (
    <Notice key={`${heat.playoff?.id} ${heat.stage?.id}`}>
      <div className="row spread">
        <p>
          <strong>Dead heat.</strong> {heatText(heat)} {outcomeText(heat)}
        </p>
        {tools?.(heat)}
      </div>
    </Notice>
  ));
}
