import type { ReactNode } from 'react';
import type { Board, BoardProps } from './board';
import { announceDuel, Duel } from './duel';
import { HandButtons } from './throwing/hand-buttons';

/** One row on a phone. More would push the buttons from under the player's thumb as the match went on. */
const RECENT_THROWS = 5;

function Table(props: BoardProps): ReactNode {
  return <Duel {...props} recent={RECENT_THROWS} />;
}

export const classicBoard: Board = { Table, Controls: HandButtons, announce: announceDuel };
