import { isScalar, visit } from 'yaml';
import { say } from '../../base/say.js';
import type { Text } from '../../base/text.js';
import type { Problem } from '../problems.js';
import { parsedYaml, positionAt, type PackFile, type Position, type SyntaxFault } from '../yaml-file.js';

/** YAML's own complaints, in words that say what to type. */

const OWN_LINE = say`or write "|" after the key and the value on the next line.`;

export function explainSyntax(file: PackFile, fault: SyntaxFault): Problem {
  const { code, message, position } = fault;
  const { excerpt } = position;
  const here = (text: Text): Problem => ({ ...position, message: text });
  const atValue = (text: Text): Problem => ({ ...here(text), column: fault.value?.column ?? position.column });
  const value = fault.value?.text ?? '';

  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(excerpt))
    return here(say`YAML is indented with spaces, and this line has a tab. Replace each tab in the file with spaces.`);
  if (code === 'DUPLICATE_KEY')
    return here(say`This key is already given above. Keep one of the two, or rename this one.`);
  if (code === 'MULTIPLE_DOCS') return here(say`A file holds one YAML document. Remove the "---" line.`);
  if (code === 'BAD_DQ_ESCAPE')
    return here(say`Between double quotes, \\ begins an escape. Put the value in 'single quotes' instead.`);
  if (/^\{[^{}:]*\}/.test(value)) return atValue(unquotedPlaceholder(value));
  if (/^'.*[\p{L}]'[\p{L}].*'$/u.test(value))
    return atValue(say`An apostrophe ends a value in single quotes. Write it twice (''), or use "double quotes".`);
  const open = lastLeftOpen(file, position);
  if (open) return open;
  if (/^["'{[%@`!*&>|]/.test(value))
    return atValue(
      say`A value that begins with ${value.charAt(0)} must be quoted as a whole. Put it in quotes, ${OWN_LINE}`,
    );
  if (/:(\s|$)/.test(value)) return atValue(say`A value that holds ": " must be quoted. Put it in quotes, ${OWN_LINE}`);

  const near = linesOf(file).slice(position.line - 1, position.line + 1);
  const glued = near.findIndex((line) => /^\s*(- )?[\p{L}\p{N}_-]+(:\S|：)/u.test(line) && !/: /.test(line));
  if (glued >= 0)
    return atLine(file, position.line + glued, say`A key ends in a colon and a space, as in "key: value".`);
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && near[1] !== undefined)
    return atLine(
      file,
      position.line + 1,
      say`This line is indented more than the key above it, which has a value already. ${LINE_UP}`,
    );
  if (code === 'BAD_INDENT')
    return atLine(file, position.line, say`This line's indentation fits no line above it. ${LINE_UP}`);
  return here(say`This is not valid YAML: ${message}. Check the indentation, and that each key ends in ": ".`);
}

const LINE_UP = say`Keys that belong together start in the same column.`;

export function unquotedPlaceholder(value: string): Text {
  return say`A message that begins with { must be in quotes. Write '${value.replaceAll("'", "''")}'.`;
}

const linesOf = ({ text }: PackFile): readonly string[] => text.split(/\r?\n/);

function atLine(file: PackFile, line: number, message: Text, column?: number): Problem {
  const excerpt = linesOf(file)[line - 1] ?? '';
  return { file: file.path, line, column: column ?? Math.max(0, excerpt.search(/[^ ]/)) + 1, excerpt, message };
}

/** The parser notices an open bracket or quote only lines later. */
function lastLeftOpen(file: PackFile, { line }: Position): Problem | undefined {
  const lines = linesOf(file);
  for (let number = Math.min(line, lines.length); number >= 1; number -= 1) {
    const [, head, mark] = /^(\s*(?:- |[^\s:#]+: +)+)(["'[{])/.exec(lines[number - 1] ?? '') ?? [];
    if (head === undefined || mark === undefined) continue;
    // A value goes on over the lines that are indented more than its key.
    const indent = head.search(/\S/);
    const end = lines.findIndex((text, index) => index >= number && /\S/.test(text) && text.search(/\S/) <= indent);
    const value = lines
      .slice(number - 1, end < 0 ? undefined : end)
      .join(' ')
      .slice(head.length);
    const closer = { '[': ']', '{': '}' }[mark] ?? mark;
    const count = (character: string): number => value.split(character).length - 1;
    const comment = closer === mark ? -1 : value.search(/\s#[^'"]*$/);
    if (comment >= 0 && value.indexOf(closer) > comment)
      return atLine(
        file,
        number,
        say`In YAML, " #" begins a comment. Put the entry in quotes: 'Task #'.`,
        head.length + 1,
      );
    const closedBelow = lines[end]?.trimStart().startsWith(closer) === true && closer !== mark;
    if (closer === mark ? count(mark) === 1 : count(mark) > count(closer) && !closedBelow)
      return atLine(
        file,
        number,
        say`This ${mark} is never closed. Add the ${closer} at the end of the value.`,
        head.length + 1,
      );
  }
  return undefined;
}

/** What YAML accepts, and reads otherwise than its author meant. */
export function silentSlips(file: PackFile): readonly Problem[] {
  const problems: Problem[] = [];
  if (!/\S +#\S|'[^'\n]* #/.test(file.text)) return problems;
  visit(parsedYaml(file), {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || value.type !== 'PLAIN' || !value.range || value.value === null) return;
      const rest = /^ +(#.*)/.exec(file.text.slice(value.range[1]))?.[1];
      const kept = String(value.value);
      if (rest === undefined) return;
      const isWording = /^(why|message|reason|off|title|about|sentence|line|section|en|ko)$/.test(String(key.value));
      const cutInQuotes = kept.split("'").length % 2 === 0 && rest.includes("'");
      if (!(isWording ? /^#[^\s#]/.test(rest) : cutInQuotes)) return;
      problems.push({
        ...positionAt(file, file.text.indexOf('#', value.range[1])),
        message: say`In YAML, " #" begins a comment, so this value ends here. Put it in "double quotes", ${OWN_LINE}`,
      });
    },
  });
  return problems;
}
