export * from './mail.feature';
