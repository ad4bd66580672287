import { writeFileSync } from 'node:fs';
import { publishedFiles } from './published';

for (const [path, text] of Object.entries(publishedFiles())) writeFileSync(path, text);
