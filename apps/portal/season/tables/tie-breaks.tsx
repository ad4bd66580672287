import type { ReactNode } from 'react';
import type { StageFragment, StandingDetailFragment } from '@/generated/graphql';
import { halves, ordinal } from '@/ui/format';
import { groupBy } from '@/ui/group';
import { Section } from '@/ui/page';
import { FORMATS } from '../formats';
import { TIE_BREAKS } from '../wording';

type Sum = StandingDetailFragment['tieBreaks'][number];

function Arithmetic({ sum, unit }: { sum: Sum; unit: string }): ReactNode {
  return (
    <>
      {sum.addends.map(({ value, opponent, round }, index) => (
        <span key={index}>
          {index > 0 && (value < 0 ? ' − ' : ' + ')}
          {halves(index > 0 ? Math.abs(value) : value)}&nbsp;
          <span className="soft">({opponent ? <bdi>{opponent.name}</bdi> : `${unit} ${round}`})</span>
        </span>
      ))}
      {sum.addends.length > 0 && ' = '}
      <strong>{halves(sum.value)}</strong>
    </>
  );
}

/** The sums that were needed to place a player: all of them, if none helped. */
function sumsTried({ tieBreaks, decidedBy }: StandingDetailFragment): Sum[] {
  const last = tieBreaks.findLastIndex(({ tieBreak }) => tieBreak === decidedBy);
  return last < 0 ? tieBreaks : tieBreaks.slice(0, last + 1);
}

export function TieBreaks({
  stage,
  rows,
}: {
  stage: StageFragment;
  rows: StandingDetailFragment[];
}): ReactNode {
  const { pointsText, roundNoun } = FORMATS[stage.format];
  const levels = groupBy(rows, ({ points }) => points);
  const ties = [...levels].filter(([, level]) => level.some(({ decidedBy }) => decidedBy));
  if (ties.length === 0) return null;
  return (
    <Section title="How the ties are broken">
      {ties.map(([points, level], index) => (
        <details key={points} className="tie" open={index === 0}>
          <summary>
            {level.length} level on {pointsText(points)}
          </summary>
          <ul className="list">
            {level.map((row) => (
              <li key={row.player.id}>
                <p>
                  <strong>
                    {ordinal(row.rank)}, <bdi>{row.player.name}</bdi>
                  </strong>{' '}
                  <span className="small soft">
                    {row.decidedBy ? `placed by ${TIE_BREAKS[row.decidedBy].name}` : 'shares the rank'}
                  </span>
                </p>
                {sumsTried(row).map((sum, step) => (
                  <p key={step} className="small">
                    {TIE_BREAKS[sum.tieBreak].name}: <Arithmetic sum={sum} unit={roundNoun} />
                  </p>
                ))}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </Section>
  );
}
