export * from './diplomatic-rps';
export * from './losing-hands';
