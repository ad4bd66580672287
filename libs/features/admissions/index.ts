export { admissionsFeature } from './admissions.module';
