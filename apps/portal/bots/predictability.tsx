import type { ReactNode } from 'react';
import type { PredictabilityFragment, PredictabilityVerdict } from '@/generated/graphql';
import { count } from '@/ui/format';
import { Section } from '@/ui/page';

const VERDICTS: Record<PredictabilityVerdict, string> = {
  TOO_FEW_THROWS: 'Too few throws to tell',
  UNPREDICTABLE: 'Hard to read',
  SOMEWHAT_PREDICTABLE: 'Somewhat predictable',
  PREDICTABLE: 'An open book',
};

export function PredictabilityReport({ report }: { report: PredictabilityFragment }): ReactNode {
  const { throws, called, verdict, habits } = report;
  const percent = Math.round((100 * called) / throws);
  return (
    <Section title="How predictable were you?">
      <p className="headline">{VERDICTS[verdict]}</p>
      {verdict === 'TOO_FEW_THROWS' ? (
        <p className="soft">It takes 10 throws, and 30 say much more.</p>
      ) : (
        <>
          <div className="called" aria-hidden>
            <span style={{ width: `${percent}%` }} />
            <small>chance</small>
          </div>
          <p>
            The predictor called {called} of your {count(throws, 'throw')} beforehand:{' '}
            <strong>{percent}%</strong>, where chance is 33%.
          </p>
        </>
      )}
      {habits.length > 0 && (
        <ul className="list">
          {habits.map(({ text }) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
    </Section>
  );
}
