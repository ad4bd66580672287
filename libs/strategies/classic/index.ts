export * from './hand';
export type { ClassicBot } from './history';
export { analysePredictability, type PlayedRound, type Predictability } from './predictability';
export { Predictor } from './predictor';
export type { Entrant } from './scripted-partners';
export { HELD_OUT_PARTNERS, HOUSE_BOTS, playMatch, TUNING_PARTNERS } from './sparring';
