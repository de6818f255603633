import { readdirSync, readFileSync } from 'node:fs';
import { Ajv, type AnySchema, type ValidateFunction } from 'ajv';
import options from './ajv-options.json' with { type: 'json' };
import { packagePath } from './home.js';

let ajv: Ajv | undefined;

/**
 * The validator for a file in schemas/. Its errors carry the data and the schema that they are about.
 * The bundle replaces this module with validators that were compiled at the build.
 */
export function validatorFor(schemaFile: string): ValidateFunction {
  if (!ajv) {
    ajv = new Ajv(options);
    for (const name of readdirSync(packagePath('schemas'))) {
      ajv.addSchema(JSON.parse(readFileSync(packagePath('schemas', name), 'utf8')) as AnySchema, name);
    }
  }
  const validate = ajv.getSchema(schemaFile);
  if (!validate) throw new Error(`schemas/${schemaFile} is missing from the installation`);
  return validate;
}
