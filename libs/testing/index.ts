export * from './client';
export * from './people';
export * from './push-service';
export * from './until';
export { pngOf } from './png';
export * from './webhook-receiver';
