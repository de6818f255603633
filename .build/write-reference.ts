import { writeFileSync } from 'node:fs';
import { packagePath } from '../src/base/home.js';
import { referenceText } from './reference.js';

writeFileSync(packagePath('docs', 'reference.md'), referenceText());
