import { writeFileSync } from 'node:fs';
import { packagePath } from '../src/base/home.js';
import { referenceText, rulesText } from './reference.js';

writeFileSync(packagePath('docs', 'reference.md'), referenceText());
writeFileSync(packagePath('docs', 'rules.md'), rulesText());
