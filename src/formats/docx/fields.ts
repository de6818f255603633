/** What a field shows where it has no result for mammoth to read. */
import { child, childrenNamed, isSet, valueOf, type XmlElement } from '../xml.js';

export interface FieldText {
  readonly text: string;
  /** The symbol font that the text is in, if any. */
  readonly font?: string;
}

export interface OpenField {
  code: string;
  inResult: boolean;
}

/** What a template shows until somebody fills it in. */
export const PROMPT = /^\[.*\]$|click|tap here|choose|select|enter |type |입력|선택|클릭/i;

/** Gives what the field shows at this mark. mammoth would show the result of a field within another's code. */
export function passFieldMark(mark: XmlElement, fields: OpenField[]): FieldText | undefined {
  const type = mark.attributes.fldCharType;
  const field = fields.at(-1);
  if (type === 'begin') fields.push({ code: '', inResult: false });
  else if (type === 'end') fields.pop();
  else if (field) field.inResult = fields.at(-2)?.inResult ?? true;
  const lacksResult = type === 'end' && field?.inResult === false && fields.at(-1)?.inResult !== false;
  return lacksResult ? textOfCode(field.code) : formValue(child(mark, 'ffData'));
}

/** Symbols and buttons have no saved result: Word draws them from their code. */
export function textOfCode(code: string): FieldText | undefined {
  const [, macro, label] = /^\s*(?:MACRO|GOTO)BUTTON\s+(\S+)\s+(.*\S)/is.exec(code) ?? [];
  if (label) return macro?.toLowerCase() === 'nomacro' && PROMPT.test(label) ? undefined : { text: label };
  const number = Number(/^\s*SYMBOL\s+(\w+)/i.exec(code)?.[1]);
  const font = /\\f\s+"(Symbol|W(?:ing|eb)dings[^"]*)"/i.exec(code)?.[1];
  return number >= 32 && number < 0xd800 ? { text: String.fromCharCode(number), font } : undefined;
}

/** The check boxes and drop-down lists of old forms keep their value in the field's start. */
function formValue(form: XmlElement | undefined): FieldText | undefined {
  const [box, list] = [child(form, 'checkBox'), child(form, 'ddList')];
  if (box) return { text: isSet(box, child(box, 'checked') ? 'checked' : 'default') ? '☒' : '☐' };
  const chosen = Number(valueOf(list, 'result') ?? valueOf(list, 'default') ?? 0);
  return list && { text: childrenNamed(list, 'listEntry')[chosen]?.attributes.val ?? '' };
}
