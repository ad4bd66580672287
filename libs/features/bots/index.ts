export * from './bots.module';
export { sendMove, teamNewsAlarm } from './reactor';
export type { BotMove } from './moves';
