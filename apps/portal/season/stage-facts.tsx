import type { ReactNode } from 'react';
import type { StageFragment } from '@/generated/graphql';
import { count, duration } from '@/ui/format';
import { FactList, Section } from '@/ui/page';
import { Time } from '@/ui/time';
import { fromRoundText, qualificationText, stagePhase, TIE_BREAKS } from './wording';

function clockText({ scorekeeper, selfReport, timing, windowed }: StageFragment['play']): string {
  if (selfReport)
    return `Played in the room. Players report results, and have ${duration(selfReport.confirmMinutes * 60)} to confirm`;
  if (scorekeeper) return 'Played in the room, with a scorekeeper';
  if (timing?.dailyAt) return `One throw a day, due at ${timing.dailyAt} (${timing.timeZone})`;
  if (!timing?.secondsPerThrow) return 'No deadlines';
  return `${duration(timing.secondsPerThrow)} a throw${windowed ? ', once both players say they are ready' : ''}`;
}

export function StageFacts({ stage }: { stage: StageFragment }): ReactNode {
  const { calendar, play, tieBreaks, pausedUntil } = stage;
  const facts: [string, ReactNode][] = [
    [
      'Now',
      pausedUntil ? (
        <>
          Paused until <Time at={pausedUntil} />
        </>
      ) : (
        stagePhase(stage)
      ),
    ],
    [
      'Rounds',
      calendar
        ? `${stage.roundCount}, of ${count(calendar.roundDays, 'day')} each`
        : `${stage.roundCount}, ${stage.waitForRound ? 'each as the last one ends' : 'with each match as soon as its players are known'}`,
    ],
    ['Entry', qualificationText(stage)],
    [
      'Matches',
      play.settings.target &&
        `First to ${play.settings.target}${play.settings.sentences ? ', in sentences' : ''}`,
    ],
    ['Fixtures', stage.bestOf > 1 && `Best of ${stage.bestOf}`],
    ...stage.roundRules.map(({ fromRound, bestOf, target }): [string, string] => [
      fromRoundText(fromRound),
      [bestOf && `Best of ${bestOf}`, target && `First to ${target}`].filter(Boolean).join(' · '),
    ]),
    ['Third place', stage.thirdPlace && 'Played by the losers of the semi-finals'],
    ['Grand final', stage.finalReset && 'Played again if the unbeaten player loses it'],
    [
      'Heats',
      stage.heatSize &&
        `Up to ${stage.heatSize} at a table. The last ${stage.advancing} of each go on, with any who went out together with them, unless they were the first out`,
    ],
    ['Tables', stage.tableCount],
    ['Alliances', play.settings.publishTeams && 'Published as each game ends'],
    ['Clock', clockText(play)],
    ['Rated', play.rated ? 'Yes' : 'No'],
    ['Weight', `× ${stage.weight} in the overall table`],
    ...tieBreaks.map((each, index): [string, string] => [
      `Tie-break ${index + 1}`,
      `${TIE_BREAKS[each].name}: ${TIE_BREAKS[each].meaning}`,
    ]),
  ];
  return (
    <Section title="How it is played">
      <FactList facts={facts} />
    </Section>
  );
}
