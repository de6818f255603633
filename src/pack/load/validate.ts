import { basename } from 'node:path';
import type { ErrorObject } from 'ajv';
import { say } from '../../base/say.js';
import { validatorFor } from '../../base/schemas.js';
import { MISNAMED } from './folder.js';
import type { Problem } from '../problems.js';
import { mend, type Mended } from './mend.js';
import { explainSchemaError } from './schema-errors.js';
import type { PackSpec } from '../spec.js';
import { explainSyntax, silentSlips } from './syntax.js';
import { positionAt, readYaml, type PackFile } from '../yaml-file.js';

export interface Validated {
  /** With stand-ins for what is invalid, so that the rest can be checked. There is none if the file cannot be read. */
  readonly spec?: PackSpec;
  readonly problems: readonly Problem[];
  readonly mended: readonly Mended[];
  /** The lines whose value YAML did not read as it was meant. Any further problem there is a false one. */
  readonly garbled: readonly Problem[];
}

/** A mended key may hide further faults under it. */
const MOST_ROUNDS = 6;

/** A file's data, and what is wrong with it as YAML and by the schema. */
export function validateFile(file: PackFile): Validated {
  if (MISNAMED.test(file.path)) return { problems: [misnamed(file)], mended: [], garbled: [] };
  const { data, faults } = readYaml(file);
  const garbled = [...silentSlips(file), ...faults.map((fault) => explainSyntax(file, fault))];
  const problems = garbled.filter((problem, index) => garbled.findIndex(({ line }) => line === problem.line) === index);
  const mended: Mended[] = [];
  const validate = validatorFor('pack.schema.json');
  for (let round = 0; data !== undefined && round < MOST_ROUNDS; round += 1) {
    if (validate(data)) return { spec: data as PackSpec, problems, mended, garbled };
    const errors = distinct(withNames(validate.errors ?? []));
    const explained = errors.map((error) => explainSchemaError(file, error));
    problems.push(...explained.filter((problem) => !garbled.some(({ line }) => line === problem.line)));
    const done = errors.map((error) => mend(data, error));
    if (done.includes(undefined)) break;
    mended.push(...done.filter((one) => one !== undefined));
  }
  return { problems, mended, garbled };
}

function misnamed(file: PackFile): Problem {
  const name = basename(file.path).replace(MISNAMED, '$1');
  const message = say`This file is not read, because its name does not end in .yaml. Rename it to ${name} (Windows may hide the ending: in Notepad, save it as type "All files"), or move it out of the pack.`;
  return { ...positionAt(file, 0), message };
}

/** A bad name gives two errors: the first says what is wrong, and the second with which name. */
function withNames(errors: readonly ErrorObject[]): readonly ErrorObject[] {
  return errors.map((error, index) => {
    const next = errors[index + 1];
    return next?.keyword === 'propertyNames' ? { ...error, propertyName: String(next.params.propertyName) } : error;
  });
}

/** One error for one slip: a misspelt key is also a missing one, and `{key}` is both a bad name and an empty text. */
function distinct(errors: readonly ErrorObject[]): readonly ErrorObject[] {
  const within = (keyword: string): ReadonlySet<string> =>
    new Set(errors.filter((error) => error.keyword === keyword).map(({ instancePath }) => instancePath));
  const withUnknownKey = within('additionalProperties');
  const badNames = errors.flatMap(({ instancePath, propertyName }) =>
    propertyName === undefined ? [] : [`${instancePath}/${propertyName}`],
  );
  return errors.filter(
    ({ keyword, instancePath }) =>
      keyword !== 'propertyNames' &&
      !(keyword === 'required' && withUnknownKey.has(instancePath)) &&
      !badNames.includes(instancePath),
  );
}
