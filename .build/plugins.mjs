// An esbuild plugin that does at build time what the source does at run time.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

/** src/base/schemas.ts with the validators already compiled. */
export function compiledSchemas(root) {
  const files = readdirSync(join(root, 'schemas'));
  const options = JSON.parse(readFileSync(join(root, 'src', 'base', 'ajv-options.json'), 'utf8'));
  const ajv = new Ajv({ ...options, code: { source: true } });
  for (const file of files) ajv.addSchema(JSON.parse(readFileSync(join(root, 'schemas', file), 'utf8')), file);
  const makers = files.map((file) => `${JSON.stringify(file)}(exports) { ${standalone(ajv, { validate: file })} }`);
  const contents = `
    import { readFileSync } from 'node:fs';
    import { packagePath } from './src/base/home.ts';
    const makers = { ${makers.join(',\n')} };
    const made = new Map();
    export function validatorFor(file) {
      if (!Object.hasOwn(makers, file)) throw new Error('schemas/' + file + ' is missing from the installation');
      if (!made.has(file)) {
        makers[file](made.set(file, {}).get(file));
        // Ajv's own validators carry their schema; standalone ones do not.
        const get = () => JSON.parse(readFileSync(packagePath('schemas', file), 'utf8'));
        Object.defineProperty(made.get(file).validate, 'schema', { get });
      }
      return made.get(file).validate;
    }`;
  return {
    name: 'compiled-schemas',
    setup: (build) => build.onLoad({ filter: /base[\\/]schemas\.ts$/ }, () => ({ contents, resolveDir: root })),
  };
}
