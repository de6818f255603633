import { isMap, isScalar, isSeq, type Node } from 'yaml';
import { say } from '../../base/say.js';
import type { Text } from '../../base/text.js';
import type { Problem } from '../problems.js';
import { KEEP_OR_SWITCH_OFF } from './schema-errors.js';
import { isLanguage } from '../words.js';
import { parsedYaml, positionAt, type PackFile } from '../yaml-file.js';

/** What the schema accepts, and would do nothing, or the opposite of what was meant. */

const BARE_ANSWER =
  /^(y|n|yes|no|true|false|on|off|none|null|[ox01-]|(en|dis)abled?|예|네|응|아니[오요]?|아뇨|참|거짓|켬|끔|켜기|끄기|켜짐|꺼짐|온|오프|사용|미사용|사용안함|안함|없음)?$/i;
const LANGUAGE_OF_COUNTRY: ReadonlyMap<string, string> = new Map(
  Object.entries({ kr: 'ko', jp: 'ja', cn: 'zh', tw: 'zh', vn: 'vi', us: 'en', gb: 'en' }),
);
/** The keys under these are names that a team chooses. */
const NAMING = new Set(['sources', 'facts', 'states', 'rules', 'suppressions', 'fields', 'values', 'links']);
const FREE = new Set(['settings', 'sample', 'examples', 'falseOf', 'match', 'near']);
const OTHER_SEPARATOR = /\s*[;；，、]\s*/;

/** `typed`: the file's lists of words were typed by hand. A drafted pack's are copied from real headers. */
export function idleEntries(file: PackFile, typed: boolean): readonly Problem[] {
  const problems: Problem[] = [];
  const complain = (node: Node, message: Text): void =>
    void problems.push({ ...positionAt(file, node.range?.[0] ?? 0), message });

  const checkEntry = (key: Node, name: string, value: unknown, section: string | undefined): void => {
    const language = LANGUAGE_OF_COUNTRY.get(name);
    if (language) complain(key, say`"${name}" is a country. Write its language: "${language}".`);
    if (name === 'off' && isScalar(value) && typeof value.value === 'string' && isNoReason(value.value))
      complain(value, say`"off" takes a reason, and "${value.value}" is none. ${KEEP_OR_SWITCH_OFF}`);
    if (!isSeq(value)) return;
    if (name === 'trueOf' && value.items.length === 0)
      complain(value, say`An empty "trueOf" shows nothing. Give rows for which the state holds.`);
    if (section === 'grammar' || !(isLanguage(name) || ['heading', 'label'].includes(name) || section === 'words'))
      return;
    for (const item of typed && value.flow ? value.items : []) {
      if (!isScalar(item) || item.type !== 'PLAIN') continue;
      const words = String(item.value).split(OTHER_SEPARATOR);
      if (words.length > 1)
        complain(
          item,
          say`Only a plain comma parts a list. Write [${words.filter(Boolean).join(', ')}]; if it is one entry, put it in quotes.`,
        );
    }
  };
  const visit = (node: unknown, section: string | undefined, areNames: boolean): void => {
    if (isSeq(node)) for (const item of node.items) visit(item, section, false);
    for (const { key, value } of isMap(node) ? node.items : []) {
      if (!isScalar(key)) continue;
      const name = String(key.value);
      if (!areNames && FREE.has(name)) continue;
      if (!areNames) checkEntry(key, name, value, section);
      if (!areNames && name === 'trueOf') continue;
      visit(value, section ?? name, !areNames && section !== 'grammar' && NAMING.has(name));
    }
  };
  visit(parsedYaml(file).contents, undefined, false);
  return problems;
}

const isNoReason = (text: string): boolean => text !== '' && BARE_ANSWER.test(text.replace(/[\s.!]/g, ''));
