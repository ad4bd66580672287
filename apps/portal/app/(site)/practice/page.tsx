import type { ReactNode } from 'react';
import { query } from '@/api/server';
import { GuestNote } from '@/bots/guest-note';
import { PracticeButton } from '@/bots/practice-button';
import { PracticePageQuery, type Game, type PracticeStartInput } from '@/generated/graphql';
import { MatchCards } from '@/match/match-card';
import { withSearch } from '@/ui/address';
import { GAMES } from '@/ui/games';
import { Link } from '@/ui/link';
import { describePage } from '@/ui/metadata';
import { Empty, PageHead, Section } from '@/ui/page';
import { playerPath } from '@/ui/player-link';

export const metadata = describePage(
  'Play a bot',
  'Try Word, Diplomatic or classic RPS against the house bots.',
);

interface Opponent extends Omit<PracticeStartInput, 'game'> {
  name: string;
  hint: string;
}

const OPPONENTS: [Game, Opponent[]][] = [
  [
    'WORD_RPS',
    [
      {
        name: 'Beginner',
        hint: 'Spells simple words, and is easy to bluff.',
        level: 'BEGINNER',
        settings: { target: 5 },
      },
      {
        name: 'Regular',
        hint: 'Watches what you can throw next.',
        level: 'REGULAR',
        settings: { target: 5 },
      },
      {
        name: 'Expert',
        hint: 'Plans ahead, and calls every bluff.',
        level: 'EXPERT',
        settings: { target: 5 },
      },
      {
        name: 'Master',
        hint: 'Knows almost every word, and works out the odds of each round.',
        level: 'MASTER',
        settings: { target: 5 },
      },
      {
        name: 'Whole sentences',
        hint: 'The regular, in the variant where your words must make a sentence.',
        level: 'REGULAR',
        settings: { target: 5, sentences: true },
      },
    ],
  ],
  [
    'CLASSIC_RPS',
    [
      {
        name: '30 throws',
        hint: 'The predictor looks for your habits, and tells you what it found.',
        settings: { throws: 30 },
      },
      { name: '100 throws', hint: 'Long enough for luck to even out.', settings: { throws: 100 } },
    ],
  ],
  [
    'DIPLOMATIC_RPS',
    [
      {
        name: 'Table of twelve',
        hint: 'You and eleven bots. Join one of their teams or whip your own. Some will betray you.',
        settings: { publishTeams: true },
      },
    ],
  ],
];

export default async function PracticePage(): Promise<ReactNode> {
  const {
    viewer,
    viewerIsGuest,
    signUpByInvitation,
    practiceLeague: league,
  } = await query(PracticePageQuery, {});
  const player = league?.viewerPlayer;
  const stranger = !viewer && !viewerIsGuest;
  if (stranger && signUpByInvitation) {
    return (
      <>
        <PageHead title="Play a bot" />
        <Empty title="This site is by invitation">
          <Link href={withSearch('/sign-in', { next: '/practice' })}>Sign in</Link> to play the bots, or ask
          an organizer for a link.
        </Empty>
      </>
    );
  }
  return (
    <>
      <PageHead
        title="Play a bot"
        deck={`Pick an opponent and play begins. There is no clock and no rating${viewer ? '' : ', and you need no account'}. Like every match here, it is public.`}
      />
      {player && player.inPlay.nodes.length > 0 && (
        <Section title="Carry on" aside="A match is conceded a day after it began">
          <MatchCards matches={player.inPlay.nodes} zone={league.timeZone} />
        </Section>
      )}
      <div className="cards opponents">
        {OPPONENTS.map(([game, opponents]) => (
          <Section
            key={game}
            title={GAMES[game].name}
            aside={<Link href={`/rules#${GAMES[game].slug}`}>{GAMES[game].short} rules</Link>}
          >
            <p className="prose">{GAMES[game].pitch}</p>
            {opponents.map(({ name, hint, ...input }) => (
              <PracticeButton key={name} input={{ game, ...input }} asGuest={stranger} look="card opponent">
                <strong>{name}</strong> <span className="small soft">{hint}</span>
              </PracticeButton>
            ))}
          </Section>
        ))}
      </div>
      {player && player.played.nodes.length > 0 && (
        <Section
          title="Played"
          aside={<Link href={playerPath(league.slug, player.id)}>All your matches</Link>}
        >
          <MatchCards matches={player.played.nodes} zone={league.timeZone} />
        </Section>
      )}
      {viewerIsGuest && <GuestNote next="/practice" />}
    </>
  );
}
