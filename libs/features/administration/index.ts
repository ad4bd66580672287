export { administrationFeature } from './administration.module';
export { purgeOrder } from './leagues/purge';
export {
  AddAdministrator,
  administrators,
  newAdministratorLink,
  RemoveAdministrator,
} from './people/administrators';
