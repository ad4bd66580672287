import type { ReactNode } from 'react';
import type { StageOutlineFragment } from '@/generated/graphql';
import { withSearch } from '@/ui/address';
import { Tabs } from '@/ui/page';

/** The round that the address asks for, or else the one that is on. */
export function chosenRound(stage: StageOutlineFragment, asked: string | undefined): number {
  const number = Number(asked);
  return Number.isInteger(number) && number >= 1 && number <= stage.roundCount
    ? number
    : (stage.currentRound?.number ?? 1);
}

export function RoundTabs(props: {
  stage: StageOutlineFragment;
  path: string;
  view?: string;
  current: number;
}): ReactNode {
  const tabs = Array.from({ length: props.stage.roundCount }, (_, index) => ({
    href: withSearch(props.path, { view: props.view, round: String(index + 1) }),
    label: (
      <>
        <span className="visually-hidden">Round </span>
        {index + 1}
      </>
    ),
    current: index + 1 === props.current,
  }));
  return <Tabs label="Round" tabs={tabs} />;
}
