export { toCsv } from './csv';
export { MAX_BYTES } from './limits';
export { readSheet, type Sheet } from './read-sheet';
export { isBlank, nameKey, type Row } from './row';
export { blameUpload, sourceOf, type Upload } from './upload';
