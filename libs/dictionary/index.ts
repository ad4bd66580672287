export { COMMON_LEVEL, type Dictionary } from './dictionary';
export { dictionaryNotices, loadDictionary } from './scowl';
export { withOwnWords } from './own-words';
