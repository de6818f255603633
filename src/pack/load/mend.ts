import type { ErrorObject } from 'ajv';
import { allowedKeys, pathOf, sameMeaning } from './schema-errors.js';
import type { SpecPath } from '../spec.js';

/** An invalid value is replaced by what was probably meant, so that the rest of the pack is checked in the same run. */

export interface Mended {
  /** Problems at and under this path would be about the stand-in. */
  readonly path: SpecPath;
  /** Something was dropped, so its entry may seem to lack a key, and these names to be undefined. */
  readonly lost?: readonly string[];
}

type Tree = Record<string | number, unknown>;
const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** Changes `data` in place. Gives nothing where the pack makes no sense without the value. */
export function mend(data: unknown, error: ErrorObject): Mended | undefined {
  const path = pathOf(error);
  const at = (way: SpecPath): unknown =>
    way.reduce((tree: unknown, step) => (isTree(tree) && Object.hasOwn(tree, step) ? tree[step] : undefined), data);
  const put = (way: SpecPath, value: unknown): Mended => {
    const parent = at(way.slice(0, -1));
    if (isTree(parent)) parent[way.at(-1) ?? ''] = value;
    return { path: way };
  };
  const drop = (way: SpecPath): Mended | undefined => {
    if (way.length === 0 || way[0] === 'extends') return undefined;
    const parent = at(way.slice(0, -1));
    // Later entries of a list keep their numbers only if the whole list goes.
    if (Array.isArray(parent)) return drop(way.slice(0, -1));
    const lost = [...namesIn(at(way)), String(way.at(-1)), ...entryName(way)];
    if (isTree(parent)) Reflect.deleteProperty(parent, way.at(-1) ?? '');
    return { path: way, lost };
  };
  const params = error.params as Record<string, unknown>;
  const value: unknown = error.data;

  if (error.propertyName !== undefined) {
    const isText = /\{2\}/.test(String(params.pattern)) && !['words', 'grammar'].includes(String(path[0]));
    return isText ? put(path, '?') : drop([...path, error.propertyName]);
  }
  switch (error.keyword) {
    case 'additionalProperties': {
      const key = String(params.additionalProperty);
      const meant = sameMeaning(key, allowedKeys(error));
      const moved = at([...path, key]);
      const dropped = drop([...path, key]);
      if (meant === undefined || at([...path, meant]) !== undefined) return dropped;
      // `enabled: false` gives no reason.
      return put([...path, meant], meant === 'off' ? '?' : moved);
    }
    case 'required':
      return put([...path, String(params.missingProperty)], '?');
    case 'enum': {
      const allowed = params.allowedValues as readonly unknown[];
      const meant = sameMeaning(String(value), allowed.map(String));
      if (meant === undefined && path.at(-1) === 'type') return drop(path.slice(0, -1));
      return put(
        path,
        allowed.find((one) => String(one) === meant) ?? (path.at(-1) === 'severity' ? 'info' : allowed[0]),
      );
    }
    case 'type':
    case 'minLength': {
      const wanted = String(params.type ?? 'string');
      if (path[0] === 'extends' || path[0] === 'settings') return drop(path);
      if (wanted.includes('array') && typeof value === 'string') return put(path, [value]);
      return wanted.includes('string') && !wanted.includes('boolean') ? put(path, '?') : drop(path);
    }
    default:
      return drop(path);
  }
}

/** The rule, state, field or link that a path leads into. */
function entryName(path: SpecPath): readonly string[] {
  const name = path[0] === 'sources' || path[0] === 'facts' ? (path[3] ?? path[1]) : path[1];
  return name === undefined ? [] : [String(name)];
}

function namesIn(value: unknown): readonly string[] {
  if (!isTree(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => [key, ...namesIn(inner)]);
}
