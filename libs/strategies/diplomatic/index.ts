export * from './diplomatic-bot';
