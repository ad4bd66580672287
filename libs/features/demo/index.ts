export { demoFeature } from './demo.module';
export { newOrganizerLink } from './host';
export { seedDemo } from './seed';
export { demoPlay } from './live-play';
