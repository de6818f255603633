import { readdirSync, readFileSync } from 'node:fs';
import { Ajv, type AnySchema, type ValidateFunction } from 'ajv';
import { packagePath } from './home.js';

let ajv: Ajv | undefined;

/** The validator for a file in schemas/. Its errors carry the data and the schema that they are about. */
export function validatorFor(schemaFile: string): ValidateFunction {
  if (!ajv) {
    ajv = new Ajv({ allErrors: true, verbose: true, strict: false, validateSchema: false, inlineRefs: false });
    for (const name of readdirSync(packagePath('schemas'))) {
      ajv.addSchema(JSON.parse(readFileSync(packagePath('schemas', name), 'utf8')) as AnySchema, name);
    }
  }
  const validate = ajv.getSchema(schemaFile);
  if (!validate) throw new Error(`schemas/${schemaFile} is missing from the installation`);
  return validate;
}
