export { toCsv } from './csv';
export { MAX_BYTES } from './limits';
export { readSheet, readSheets, type Sheet, type SheetChoice } from './read-sheet';
export { isBlank, label, listRows, nameKey, type Row } from './row';
export { blameUpload, sourceOf } from './upload';
