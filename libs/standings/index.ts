export * from './card';
export * from './overall';
export * from './table';
export { TIE_BREAKS, type Addend, type TieBreak, type Working } from './tie-breaks';
