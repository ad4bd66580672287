export { Machine, metric, type Process } from './machine';
export { kcat, type TopicSettings } from './topic';
