export * from './knockout';
export * from './late-entry';
export * from './round';
export * from './round-robin';
export * from './swiss';
