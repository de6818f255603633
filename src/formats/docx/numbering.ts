/** Word's automatic numbers, which mammoth does not work out. A column of ids may consist of nothing else. */
import { child, childrenNamed, valueOf, type XmlElement } from '../xml.js';
import type { Style } from './styles.js';

/** Counts a paragraph, and gives the number that Word shows before it. */
export type Numbering = (style: Style) => string | undefined;

const ALPHABETS = new Map([
  ['upperLetter', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  ['lowerLetter', 'abcdefghijklmnopqrstuvwxyz'],
  ['ganada', '가나다라마바사아자차카타파하'],
  ['decimalEnclosedCircle', '①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳'],
]);

export function readNumbering(root: XmlElement | undefined): Numbering {
  const by = (name: string, key: string, parent = root): Map<string | undefined, XmlElement> =>
    new Map(childrenNamed(parent, name).map((element) => [element.attributes[key], element]));
  const [lists, definitions] = [by('num', 'numId'), by('abstractNum', 'abstractNumId')];
  const counters = new Map<XmlElement, number[]>();
  const restarted = new Set<XmlElement>();
  return ({ list: id, listLevel = 0 }) => {
    const list = id === undefined ? undefined : lists.get(id);
    const definition = list && definitions.get(valueOf(list, 'abstractNumId'));
    if (!definition) return undefined;
    const [overrides, levels] = [by('lvlOverride', 'ilvl', list), by('lvl', 'ilvl', definition)];
    const level = (at: number): XmlElement | undefined => child(overrides.get(`${at}`), 'lvl') ?? levels.get(`${at}`);
    const startOf = (at: number): number => Number(valueOf(level(at), 'start') ?? 0);
    // Lists with one definition count on from each other, unless one says where it starts.
    const counts = (counters.get(definition) ?? []).slice(0, listLevel + 1);
    const restart = child(overrides.get(`${listLevel}`), 'startOverride');
    const next = (counts[listLevel] ?? startOf(listLevel) - 1) + 1;
    counts[listLevel] = restart && !restarted.has(restart) ? Number(restart.attributes.val) : next;
    if (restart) restarted.add(restart);
    counters.set(definition, counts);

    const parts = (valueOf(level(listLevel), 'lvlText') ?? '').split(/%([1-9])/).map((part, index) => {
      const at = Number(part) - 1;
      return index % 2 === 0 ? part : spelled(counts[at] ?? startOf(at), level(at));
    });
    return parts.length > 1 && !parts.includes(undefined) ? parts.join('') : undefined;
  };
}

function spelled(count: number, level: XmlElement | undefined): string | undefined {
  // Word gives 001 as a custom format, with plain decimals as its fallback.
  const custom = child(child(child(level, 'AlternateContent'), 'Choice'), 'numFmt')?.attributes.format;
  const format = childrenNamed(level, 'numFmt')[0]?.attributes.val ?? 'decimal';
  const width = /^0+1/.exec(custom ?? '')?.[0].length ?? (format === 'decimalZero' ? 2 : 1);
  return /^decimal(Zero)?$/.test(format) ? String(count).padStart(width, '0') : ALPHABETS.get(format)?.[count - 1];
}
