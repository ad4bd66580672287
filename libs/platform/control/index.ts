export * from './control-socket';
