import { refuse } from '@throwdown/kernel';

export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 40 * 1024 * 1024;
export const MAX_ROWS = 50_000;
export const MAX_ROW_LENGTH = 20_000;
export const MAX_CELLS = 2_000_000;

export const TOO_MANY_ROWS = refuse('FILE_TOO_LARGE', 'It is over the limit of 50,000 rows.');
export const TOO_MANY_CELLS = refuse('FILE_TOO_LARGE', 'It is over the limit of 2,000,000 cells.');
