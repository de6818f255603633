import type { ErrorObject } from 'ajv';
import { validatorFor } from '../schemas.js';
import { suggest, type Problem } from './problems.js';
import type { PackSpec, SpecPath } from './spec.js';
import { locate, readYaml, type PackFile, type SyntaxFault } from './yaml-file.js';

/** A file's data, if it is YAML at all, and what is wrong with it by the schema. */
export function validateFile(file: PackFile): { spec?: PackSpec; problems: readonly Problem[] } {
  const { data, faults } = readYaml(file);
  // One slip derails the parser, and what it says after that misleads.
  const [fault] = faults;
  if (fault) return { problems: [{ ...fault.position, message: explainSyntax(fault) }] };

  const validate = validatorFor('pack.schema.json');
  if (validate(data)) return { spec: data as PackSpec, problems: [] };
  const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== 'propertyNames');
  return { problems: errors.map((error) => explainSchemaError(file, error)) };
}

function explainSyntax({ code, message, position }: SyntaxFault): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(position.excerpt)) {
    return 'YAML is indented with spaces, and this line has a tab. Replace the tab with spaces.';
  }
  if (code === 'DUPLICATE_KEY') return 'This key is already given above. Keep one of the two, or rename this one.';
  if (code === 'BLOCK_AS_IMPLICIT_KEY') {
    return 'A value that holds ": " must be quoted. Put it in quotes, or write "|" after the key and the value on the next line. If this line is a key of its own, check its indentation.';
  }
  if (/^\s*(- )?([\w-]+:\s+)?["'{[%@`!*]/.test(position.excerpt) && code !== 'BAD_INDENT') {
    return `${message}. A value that begins with a quote, a bracket or a symbol must be quoted as a whole, or stand on its own line after "|".`;
  }
  return `This is not valid YAML: ${message}. Check the indentation, and that each key ends in ": ".`;
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  object: 'keys with values',
};

function explainSchemaError(file: PackFile, error: ErrorObject): Problem {
  const path: SpecPath = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')));
  const subject = path.length === 0 ? 'The file' : `"${String(path.findLast((step) => typeof step === 'string'))}"`;
  const params = error.params as Record<string, unknown>;
  const schema = (error.parentSchema ?? {}) as { properties?: object; description?: string };
  const atKey = (key: string, message: string): Problem => ({
    ...locate([file], [...path, key], { key: true }),
    message,
  });
  const here = (message: string): Problem => ({ ...locate([file], path), message });

  if (error.propertyName !== undefined) {
    return atKey(error.propertyName, `"${error.propertyName}" will not do as a name here. Use ${schema.description}.`);
  }
  switch (error.keyword) {
    case 'additionalProperties': {
      const key = String(params.additionalProperty);
      return atKey(key, `Unknown key "${key}". ${suggest(key, Object.keys(schema.properties ?? {}))}`);
    }
    case 'required':
      return here(`This entry of ${subject} needs the key "${String(params.missingProperty)}".`);
    case 'enum': {
      const allowed = (params.allowedValues as unknown[]).map(String);
      if (path[0] === 'version') {
        return here(
          `This release reads pack format ${allowed.join(', ')}, written as a number. For a later format, upgrade weekly-verify.`,
        );
      }
      return here(`${subject} cannot be "${String(error.data)}". ${suggest(String(error.data), allowed)}`);
    }
    case 'type': {
      const wanted = [params.type].flat().flatMap((type) => String(type).split(','));
      const names = wanted.map((type) => TYPE_NAMES[type] ?? type).join(', or ');
      if (error.data === null)
        return here(`${subject} is empty. Give it ${names}; a value that begins with # must be quoted.`);
      const quote = wanted.includes('string') ? ' If it is meant as text, put it in quotes.' : '';
      return here(
        `${typeof path.at(-1) === 'number' ? `Each entry of ${subject}` : subject} must be ${names}.${quote}`,
      );
    }
    default:
      return here(`${subject} ${error.message ?? 'is not valid'}.`);
  }
}
