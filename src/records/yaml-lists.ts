import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, isSeq, parseDocument, visit, type Document, type YAMLSeq } from 'yaml';
import { takeReadingsAsMeant } from '../pack/yaml-file.js';

/** A YAML file whose lists are edited in place. Its comments, its order and its line ends stay. */
export interface EditableYaml {
  readonly add: (path: readonly string[], value: unknown) => void;
  /** Gives the entries that it took out. */
  readonly remove: (path: readonly string[], matches: (value: unknown) => boolean) => unknown[];
  /** Sets one key of each entry that equals `value`, or deletes it. Gives whether there was such an entry. */
  readonly setKey: (path: readonly string[], value: unknown, key: string, to: string | undefined) => boolean;
  /** Undefined while nothing is changed. */
  readonly text: () => string | undefined;
}

export function editableYaml(text: string): EditableYaml {
  const document: Document = parseDocument(text);
  takeReadingsAsMeant(document);
  let isChanged = false;
  const valueOf = (node: unknown): unknown => (isNode(node) ? node.toJS(document) : node);
  const listAt = (path: readonly string[]): YAMLSeq | undefined => {
    const list = document.getIn(path);
    return isSeq(list) ? list : undefined;
  };

  return {
    add(path, value) {
      if (!listAt(path)) document.setIn(path, document.createNode([]));
      listAt(path)?.add(entryFor(document, value));
      isChanged = true;
    },
    remove(path, matches) {
      const list = listAt(path);
      const removed = list?.items.filter((item) => matches(valueOf(item))) ?? [];
      if (!list || removed.length === 0) return [];
      list.items = list.items.filter((item) => !removed.includes(item));
      if (list.items.length === 0) document.deleteIn(path);
      isChanged = true;
      return removed.map(valueOf);
    },
    setKey(path, value, key, to) {
      const entries = listAt(path)?.items.filter((item) => isDeepStrictEqual(valueOf(item), value)) ?? [];
      for (const entry of entries.filter(isMap)) {
        if (to === undefined) entry.delete(key);
        else entry.set(key, to);
        isChanged = true;
      }
      return entries.length > 0;
    },
    text() {
      const written = isChanged ? document.toString({ lineWidth: 0, singleQuote: true }) : undefined;
      return text.includes('\r\n') ? written?.replaceAll('\n', '\r\n') : written;
    },
  };
}

/** One line, with users' text in quotes wherever a reader of YAML could take it for something else. */
function entryFor(document: Document, value: unknown): unknown {
  const node = document.createNode(value, { flow: true });
  visit(node, {
    Scalar(_, scalar) {
      if (typeof scalar.value !== 'string' || /^\p{L}[\p{L}\p{N} -]*$/u.test(scalar.value)) return;
      scalar.type = /\p{Cc}/u.test(scalar.value) ? 'QUOTE_DOUBLE' : 'QUOTE_SINGLE';
    },
  });
  return node;
}
