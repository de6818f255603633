import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeText } from '../formats/encoding.js';
import { onDisk, readBytes } from '../check/disk.js';
import { kindOf } from '../check/walk.js';
import { refusedBy } from '../base/refusal.js';
import { inLanguage, type Text } from '../base/text.js';
import { PLACEHOLDERS, placeholdersIn, RECORD_MARK } from './document.js';
import { recordWordingFor } from './wording.js';

export const TEMPLATE_VARIABLE = 'WEEKLY_VERIFY_TEMPLATE';

export interface Template {
  readonly text: string;
  readonly from: 'environment' | 'root' | 'built-in';
  readonly warnings: readonly string[];
}

export interface TemplateSearch {
  readonly root: string;
  /** The value of the environment variable. A relative path is taken from the root. */
  readonly named?: string;
  /** May throw to refuse a file in the root. The named one is the operator's own choice, and may lie anywhere. */
  readonly guard?: (path: string) => void;
}

/** The named template, else the root's, else the built-in one. One that cannot be used gives a warning. */
export async function findTemplate({ root, named, guard }: TemplateSearch, language: string): Promise<Template> {
  const inRoot = [`verification-template.${language}.md`, 'verification-template.md'];
  const candidates = [
    ...(named ? [{ name: named, from: 'environment' } as const] : []),
    ...inRoot.filter((name) => existsSync(join(root, name))).map((name) => ({ name, from: 'root' }) as const),
  ];
  const warnings: string[] = [];
  for (const { name, from } of candidates) {
    const label = from === 'environment' ? `${name} (${TEMPLATE_VARIABLE})` : name;
    const read = await readTemplate(onDisk(resolve(root, name)), from === 'root' ? guard : undefined, language);
    if ('fault' in read) {
      warnings.push(inLanguage(notUsed(label, read.fault), language));
      continue;
    }
    const unknown = placeholdersIn(read.text).filter((written) => !PLACEHOLDERS.some((known) => known === written));
    if (unknown.length > 0) warnings.push(inLanguage(unknownPlaceholders(label, unknown), language));
    return { text: read.text, from, warnings };
  }
  return { text: recordWordingFor(language).template, from: 'built-in', warnings };
}

async function readTemplate(
  path: string,
  guard: TemplateSearch['guard'],
  language: string,
): Promise<{ text: string } | { fault: string }> {
  const fault = (text: Text): { fault: string } => ({ fault: inLanguage(text, language) });
  if (!existsSync(path)) return fault({ en: 'It does not exist.', ko: '파일이 없습니다.' });
  try {
    guard?.(path);
    const text = decodeText(readBytes(path)).replaceAll('\r\n', '\n');
    if (kindOf(path) === 'record' || text.includes(RECORD_MARK))
      return fault({ en: 'It is a saved record.', ko: '저장된 검증 기록입니다.' });
    if (placeholdersIn(text).length === 0)
      return fault({
        en: 'It has no placeholder, such as {{findings}}.',
        ko: '{{findings}} 같은 자리표시자가 없습니다.',
      });
    return { text };
  } catch (error) {
    return { fault: refusedBy(error, language).reason };
  }
}

function notUsed(name: string, fault: string): Text {
  return {
    en: `The template ${name} was not used. ${fault} The next one takes its place.`,
    ko: `템플릿 ${name}을(를) 쓰지 않았습니다. ${fault} 다음 순서의 템플릿을 대신 씁니다.`,
  };
}

function unknownPlaceholders(name: string, unknown: readonly string[]): Text {
  const [written, known] = [unknown.map((each) => `{{${each}}}`).join(', '), PLACEHOLDERS.join(', ')];
  return {
    en: `The template ${name} has ${written}, which nothing fills in. The placeholders are: ${known}.`,
    ko: `템플릿 ${name}의 ${written}에는 채울 값이 없습니다. 쓸 수 있는 자리표시자: ${known}.`,
  };
}
