import type { ReactNode } from 'react';
import type { ChancesFragment, StageStatus } from '@/generated/graphql';

export type Goal = 'title' | 'playoff' | 'promotion' | 'relegation';

export const GOALS: Record<Goal, { short: string; long: string; reached: string; missed: string }> = {
  title: { short: 'Title', long: 'Chance of the title', reached: 'Clinched', missed: 'Out' },
  playoff: { short: 'Playoff', long: 'Chance of the playoff', reached: 'Clinched', missed: 'Out' },
  promotion: { short: 'Up', long: 'Chance of promotion', reached: 'Clinched', missed: 'Out' },
  relegation: { short: 'Down', long: 'Chance of relegation', reached: 'Relegated', missed: 'Safe' },
};

/** Those that a stage has, going by anyone's chances in it. */
export function goalsIn(chances: ChancesFragment | undefined): Goal[] {
  return (Object.keys(GOALS) as Goal[]).filter((goal) => goal === 'title' || chances?.[goal] != null);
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

export function Chance({ chances, goal }: { chances: ChancesFragment | undefined; goal: Goal }): ReactNode {
  const chance = chances?.[goal];
  if (chance == null) return null;
  return (
    <span
      className="chance"
      data-goal={goal}
      data-certain={chance === 0 || chance === 1 ? chance : undefined}
    >
      {chanceText(chance, goal)}
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
        <rect x={1 - chance} width={chance} height={1} />
      </svg>
    </span>
  );
}
