export * from './caller';
export * from './reading';
export * from './roles';
