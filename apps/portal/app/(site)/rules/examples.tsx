import type { ReactNode } from 'react';
import { beats, verdictOn, type Camps } from '@/match/rules';
import { Tile } from '@/match/tile';
import { HandIcon, HANDS } from '@/ui/hand';

/** The tallies of "Palisades", June 1999, from Chuck Moulton's RPS page. */
const PALISADES: (Camps & { missed: number; dividend: string })[] = [
  { ROCK: 4, PAPER: 2, SCISSORS: 12, missed: 1, dividend: '3/16' },
  { ROCK: 0, PAPER: 7, SCISSORS: 7, missed: 2, dividend: '9/7' },
  { ROCK: 2, PAPER: 1, SCISSORS: 4, missed: 0, dividend: '1/6' },
  { ROCK: 1, PAPER: 0, SCISSORS: 5, missed: 0, dividend: '5/1' },
];

export function PalisadesExample(): ReactNode {
  return (
    <figure className="card example stack-s">
      <figcaption>
        <p className="kicker">Published example</p>
        <h3>Palisades, 1999: nineteen players, four rounds</h3>
      </figcaption>
      <ol className="list">
        {PALISADES.map(({ missed, dividend, ...camps }) => {
          const { out, why } = verdictOn(camps);
          return (
            <li key={dividend} className="stack-s">
              <p className="crowd">
                {HANDS.filter((hand) => camps[hand] > 0).map((hand) => (
                  <span
                    key={hand}
                    role="img"
                    aria-label={`${camps[hand]} ${hand.toLowerCase()}`}
                    data-out={out.includes(hand)}
                  >
                    {Array.from({ length: camps[hand] }, (_, index) => (
                      <HandIcon key={index} hand={hand} />
                    ))}
                  </span>
                ))}
                {missed > 0 && <span data-out>{missed} NT</span>}
              </p>
              <p className="small">
                {why} Dividend <strong>{dividend}</strong>.
              </p>
            </li>
          );
        })}
      </ol>
      <p className="small soft">
        Kateri, the lone rock at the end, collects all four dividends: 2231/336, or 6.64.
      </p>
    </figure>
  );
}

export function WordExample(props: {
  title: string;
  texts: [string, string];
  children: ReactNode;
}): ReactNode {
  return (
    <figure className="card example stack-s">
      <figcaption>
        <p className="kicker">Published example</p>
        <h3>{props.title}</h3>
      </figcaption>
      {props.texts.map((text, seat) => (
        <p key={text} className="row">
          <span className="figure soft small">Player {seat + 1}</span>
          <span className="tiles">
            {[...text].map((letter, index) => (
              <Tile key={index} choice={letter} won={beats(letter, props.texts[1 - seat]?.[index])} />
            ))}
          </span>
        </p>
      ))}
      <p className="small">{props.children}</p>
    </figure>
  );
}
