/** HTML is only ever made by the `markup` tag, which escapes whatever it did not make itself. */
export interface Markup {
  readonly html: string;
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** The page may be printed to a terminal, so control characters and changes of direction go too. */
const UNSAFE = /[&<>"\u202a-\u202e\u2066-\u2069]|[^\P{Cc}\t\n\r]/gu;

export function markup(parts: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  let html = parts[0] ?? '';
  contents.forEach((content, index) => (html += written(content) + parts[index + 1]));
  return { html };
}

function written(content: Content): string {
  if (content === undefined || content === false) return '';
  if (typeof content !== 'object') return String(content).replace(UNSAFE, (one) => ENTITIES[one] ?? '\ufffd');
  return 'html' in content ? content.html : content.map(written).join('');
}
