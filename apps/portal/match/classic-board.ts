import type { Board } from './board';
import { announceDuel, Duel } from './duel';
import { HandButtons } from './hand-buttons';

export const classicBoard: Board = { Table: Duel, Controls: HandButtons, announce: announceDuel };
