export * from './bots.module';
export { sendMove, teamNewsAlarm } from './reactor';
export type { BotMove } from './moves';
export { PRACTICE_LEAGUE_ID } from './practice';
