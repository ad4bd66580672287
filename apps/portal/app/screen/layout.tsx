export { default } from '@/api/keyed';
