export * from './alarms';
export * from './checkpoints';
export * from './consumer';
export * from './consumers';
export * from './migrations';
export * from './progress';
export * from './projector';
export * from './repeat';
export { enrolReactors, REACTOR_VERSION } from './reactions';
