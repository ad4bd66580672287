import type { ReactNode } from 'react';
import type { FollowUpFragment, PlayerStyleQuery } from '@/generated/graphql';
import { campsOf } from '@/match/rules';
import { Tiles } from '@/match/tile';
import { count } from '@/ui/format';
import { HandIcon, HANDS } from '@/ui/hand';
import { Section } from '@/ui/page';
import { numeric, Table } from '@/ui/table';

type HabitFigures = NonNullable<PlayerStyleQuery['player']>['habits'];

const FAVOURITES = 8;

const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
const sum = ({ repeated, movedUp, movedDown }: FollowUpFragment): number => repeated + movedUp + movedDown;

function Mix({ label, tally }: { label: string; tally: HabitFigures['hands'] }): ReactNode {
  const camps = campsOf(tally);
  const total = camps.ROCK + camps.PAPER + camps.SCISSORS;
  return (
    <div className="field">
      <h3 className="small">{label}</h3>
      <p className="mix">
        {HANDS.filter((hand) => camps[hand] > 0).map((hand) => (
          <span key={hand} data-hand={hand} style={{ flex: camps[hand] }}>
            <HandIcon hand={hand} labelled /> {percent(camps[hand], total)}
          </span>
        ))}
      </p>
    </div>
  );
}

function FollowUps({ habits }: { habits: HabitFigures }): ReactNode {
  const all = { 'Any round': habits.afterAny, 'A win': habits.afterWin, 'A loss': habits.afterLoss };
  const rows = Object.entries(all).filter(([, next]) => sum(next) > 0);
  if (rows.length === 0) return null;
  return (
    <div className="stack-s small">
      <Table
        label="What they throw next"
        columns={['After', numeric('Same'), numeric('Up'), numeric('Down')]}
      >
        {rows.map(([label, next]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {[next.repeated, next.movedUp, next.movedDown].map((times, index) => (
              <td key={index} className="num">
                {percent(times, sum(next))}
              </td>
            ))}
          </tr>
        ))}
      </Table>
      <p className="soft">Up is to what beats their last throw, and down to what loses to it.</p>
    </div>
  );
}

export function Habits({ habits }: { habits: HabitFigures }): ReactNode {
  if (habits.throwCount === 0) return null;
  const letters = habits.choices.map(({ choice }) => choice).filter((choice) => choice.length === 1);
  return (
    <Section title="Habits" aside={`From ${count(habits.throwCount, 'throw')}`}>
      <Mix label="All throws" tally={habits.hands} />
      <Mix label="Openings" tally={habits.openings} />
      {letters.length > 0 && (
        <div className="field">
          <h3 className="small">Favourite letters</h3>
          <Tiles text={letters.slice(0, FAVOURITES).join('')} />
        </div>
      )}
      <FollowUps habits={habits} />
    </Section>
  );
}
