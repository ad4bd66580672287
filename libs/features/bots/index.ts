export * from './bots.module';
export { sendMove } from './reactor';
export type { BotMove } from './moves';
