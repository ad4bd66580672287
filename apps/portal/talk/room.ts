import { createContext, use } from 'react';
import type {
  MatchFragment,
  MessageFragment,
  MessagePageFragment,
  PlayerNameFragment,
} from '@/generated/graphql';

export type Pane =
  | { kind: 'floor' | 'conversations' | 'teams' }
  | { kind: 'team'; teamId: string }
  | { kind: 'private'; player: PlayerNameFragment };

/** What every part of a game's talk shares. */
export interface Room {
  match: MatchFragment;
  talk: {
    viewerCanAct: boolean;
    viewerHasFloor: boolean;
    floor: MessagePageFragment;
    conversations: MessageFragment[];
  };
  /** The viewer's player in the league. With one, they can mute and report. */
  viewerId: string | undefined;
  /** The server leaves these players out of private talk, so its subscriptions start again when this changes. */
  muted: PlayerNameFragment[];
  setMuted(player: PlayerNameFragment, muted: boolean): void;
  show(pane: Pane): void;
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = use(RoomContext);
  if (!room) throw new Error('This belongs inside the talk of a game.');
  return room;
}

export function withoutMuted(page: MessagePageFragment, muted: PlayerNameFragment[]): MessagePageFragment {
  return { ...page, nodes: page.nodes.filter(({ author }) => !muted.some(({ id }) => id === author.id)) };
}
