const PRINTABLE_ASCII = /^[ -~]*$/;
const NEEDS_NO_NORMALISING = /^[ -~가-힣]*$/;
const SPACING = /[\s\p{Default_Ignorable_Code_Point}]/u;
const JOINER = /[\p{Pd}\p{Ps}\p{Pe}_−<>]/u;

/** What `fold` does with one UTF-16 unit: spacing goes, and a dash or a bracket goes unless it parts two digits. */
export function roleOf(code: number): 'spacing' | 'joiner' | 'digit' | 'kept' {
  if (code >= 48 && code <= 57) return 'digit';
  if ((code >= 97 && code <= 122) || (code >= 0xac00 && code <= 0xd7a3)) return 'kept';
  if (code <= 32) return 'spacing';
  if (code === 45) return 'joiner';
  const character = String.fromCharCode(code);
  if (SPACING.test(character)) return 'spacing';
  return JOINER.test(character) ? 'joiner' : 'kept';
}

/** Lower case in one Unicode form and width, with one kind of quote and of middle dot. */
export function lowerForm(text: string): string {
  if (NEEDS_NO_NORMALISING.test(text)) return text.toLowerCase();
  return text
    .replace(/[ㆍ・･‧∙•]/g, '·')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll('ς', 'σ');
}

/** One form for comparing: it ignores case, spacing, dashes, brackets, Unicode form and width. */
export function fold(text: string): string {
  const lower = lowerForm(text);
  let folded = '';
  let from = 0;
  let afterDigit = false;
  let joined = false;
  for (let at = 0; at < lower.length; at++) {
    const role = roleOf(lower.charCodeAt(at));
    if (role === 'spacing' || role === 'joiner') {
      folded += lower.slice(from, at);
      from = at + 1;
      joined ||= role === 'joiner';
      continue;
    }
    if (joined && afterDigit && role === 'digit') folded += '-';
    afterDigit = role === 'digit';
    joined = false;
  }
  return folded + lower.slice(from);
}

const BLANK = /^(?:n\/a|n\.a\.?|해당(?:사항)?없음|[ㅡー─\u1173])?$/;

/** Empty, a dash or n/a. */
export function isBlank(text: string): boolean {
  return !/\d/.test(text) && BLANK.test(fold(text));
}

/** ASCII digits, signs, dashes and spaces in place of their variants. Every character keeps its position. */
export function narrow(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text;
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[‐-―−﹣]/g, '-')
    .replace(/[〜∼]/g, '~')
    .replace(/[‘’]/g, "'")
    .replace(/[^\S\n]|[\u200b\u2060]/g, ' ');
}

/** The text on one line, with single spaces and nothing invisible. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The match of a sticky pattern at one position. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
