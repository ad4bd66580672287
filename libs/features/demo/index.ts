export { demoFeature } from './demo.feature';
export { newOrganizerLink } from './host';
export { seedDemo } from './seed';
