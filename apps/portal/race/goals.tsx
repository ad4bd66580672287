import type { ReactNode } from 'react';
import type { ChancesFragment, StageStatus } from '@/generated/graphql';

export type Goal = 'first' | 'title' | 'playoff' | 'promotion' | 'relegation';

interface Wording {
  short: string;
  /** As it reads after "chance of". */
  noun: string;
  reached: string;
  missed: string;
}

export const GOALS: Record<Goal, Wording> = {
  first: { short: 'First', noun: 'first place', reached: 'Clinched', missed: 'Out' },
  title: { short: 'Title', noun: 'the title', reached: 'Clinched', missed: 'Out' },
  playoff: { short: 'Playoff', noun: 'the playoff', reached: 'Clinched', missed: 'Out' },
  promotion: { short: 'Up', noun: 'promotion', reached: 'Clinched', missed: 'Out' },
  relegation: { short: 'Down', noun: 'relegation', reached: 'Relegated', missed: 'Safe' },
};

export function goalName(goal: Goal): string {
  return `Chance of ${GOALS[goal].noun}`;
}

/** What a stage is played for. Only a playoff makes that a title: otherwise the season's table has it. */
export function mainGoal(chances: ChancesFragment | undefined): Goal {
  return chances?.playoff == null ? 'first' : 'title';
}

/** Those that a stage has, going by anyone's chances in it. */
export function goalsIn(chances: ChancesFragment | undefined): Goal[] {
  const others = (['playoff', 'promotion', 'relegation'] as const).filter((goal) => chances?.[goal] != null);
  return [mainGoal(chances), ...others];
}

export function isRunning({ status }: { status: StageStatus }): boolean {
  return status === 'RUNNING' || status === 'PAUSED';
}

/** Rounding never makes a chance look certain. */
export function percent(chance: number): string {
  return chance < 0.01 ? '<1%' : chance > 0.99 ? '>99%' : `${Math.round(100 * chance)}%`;
}

export function chanceText(chance: number, goal: Goal): string {
  return chance === 1 ? GOALS[goal].reached : chance === 0 ? GOALS[goal].missed : percent(chance);
}

export function Chance({
  chances,
  goal,
}: {
  chances: Partial<ChancesFragment> | undefined;
  goal: Goal;
}): ReactNode {
  const chance = chances?.[goal];
  if (chance == null) return null;
  return (
    <span
      className="chance"
      data-goal={goal}
      data-certain={chance === 0 || chance === 1 ? chance : undefined}
    >
      {chanceText(chance, goal)}
      {chance > 0 && (
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
          <rect width={chance < 0.01 ? 0 : chance} height={1} />
        </svg>
      )}
    </span>
  );
}
