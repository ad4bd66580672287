import type { ReactNode } from 'react';
import type { MatchFragment } from '@/generated/graphql';

export interface BoardProps {
  match: MatchFragment;
  /** The closed round on show: the latest, unless the visitor is replaying. 0 is before the first. */
  round: number;
}

/** How the portal shows and plays one game. */
export interface Board {
  /** What everyone sees. */
  Table(props: BoardProps): ReactNode;
  /** What a player can do now. Rendered only for one who is still in, once play has begun. */
  Controls(props: { match: MatchFragment }): ReactNode;
  /** The full record, below the controls. */
  Record?(props: BoardProps): ReactNode;
  /** The page that looks back on a finished match with throws, if it has one: its address under the match's, and its name. */
  afterword?(match: MatchFragment): { path: string; label: string } | null;
  /** A round's reveal, for screen readers. */
  announce(props: BoardProps): string;
}
