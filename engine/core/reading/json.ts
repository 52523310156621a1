import { type JSONPath, printParseErrorCode, stripComments, visit } from 'jsonc-parser';
import { LIMITS } from '../limits';
import { type Checked, error, pointer, type Problem, ProblemError, refuseAt, warning } from '../problems';
import { decodeText } from './text';

const MOST_WARNINGS = 100;

const SYNTAX_FAULTS: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'text and field names need straight double quotation marks (") around them',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'a field name in quotation marks is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing after the field name',
  CommaExpected: 'a comma or a closing bracket is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'the file goes on after its last closing bracket',
  InvalidCommentToken: 'a comment cannot stand here',
  UnexpectedEndOfComment: 'this comment is never closed with */',
  UnexpectedEndOfString: 'this text has no closing quotation mark on its line (write a line break as \\n)',
  UnexpectedEndOfNumber: 'this number is cut short',
  InvalidUnicode: '\\u needs four hexadecimal digits after it',
  InvalidEscapeCharacter: 'a backslash in text must be written twice, and paths use / instead',
  InvalidCharacter: 'this text holds a control character (write a tab as \\t)',
  '<unknown ParseErrorCode>': 'this is not JSON',
};

/** What arrives by pasting from a web page or another language, and deserves better than the general advice. */
const STRAYS: [RegExp, string][] = [
  [/^\s/, 'this is a no-break or other special space; type a plain one'],
  [/^```/, 'this line is a Markdown fence, and not part of the JSON; delete it'],
  [/^(NaN|Infinity|undefined|None|True|False)$/, 'JSON has no such word; write a number, true or false'],
];

/** The problem with a JSON file of this size, or null. Lets a caller refuse one without reading it. */
export function oversizedJson(byteCount: number): Problem | null {
  if (byteCount <= LIMITS.jsonBytes) return null;
  return error('limit', '', `The file is larger than the limit of ${LIMITS.jsonBytes / 2 ** 20} MB of JSON.`);
}

/** Reads JSON as people save it: in any common encoding, with comments and trailing commas. */
export function readJson(bytes: Uint8Array): Checked<unknown> {
  const oversized = oversizedJson(bytes.length);
  if (oversized) return { problems: [oversized] };
  const { value: text, problems } = decodeText(bytes);
  if (text === undefined) return { problems };
  if (text.trim() === '') return { problems: [error('syntax', '', 'The file is empty.')] };
  try {
    return { value: parse(text, problems), problems };
  } catch (thrown) {
    if (thrown instanceof ProblemError) return { problems: [...problems, ...thrown.problems] };
    throw thrown;
  }
}

export function hasComments(bytes: Uint8Array): boolean {
  const { value: text = '' } = decodeText(bytes);
  return stripComments(text) !== text;
}

const at = (line: number, column: number): string => `Line ${line + 1}, column ${column + 1}`;

/** Stops at the first error, since those after it are mostly its echoes. */
function parse(text: string, warnings: Problem[]): unknown {
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let field = '';

  function add(value: unknown): void {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else if (field !== '__proto__') parent[field] = value;
  }

  function begin(container: unknown[] | Record<string, unknown>, line: number, column: number): void {
    if (open.length > LIMITS.nesting) {
      const message = `${at(line, column)}: brackets are nested deeper than the limit of ${LIMITS.nesting}.`;
      refuseAt('limit', '', message);
    }
    add(container);
    open.push(container);
  }

  function warn(code: string, parentPath: () => JSONPath, message: string): void {
    if (warnings.length >= MOST_WARNINGS) return;
    warnings.push(warning(code, pointer('', ...parentPath(), field), message));
  }

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _offset, _length, line, column, parentPath) {
        field = name;
        if (name === '__proto__') {
          warn('unknown-field', parentPath, `${at(line, column)}: a field named “__proto__” is ignored.`);
        } else if (Object.hasOwn(open[open.length - 1], name)) {
          const message = `${at(line, column)}: the field “${name}” is given twice, and only the last counts.`;
          warn('duplicate-field', parentPath, message);
        }
      },
      onError(code, offset, length, line, column) {
        const found = text.slice(offset, offset + Math.min(length, 30));
        const place = `${at(line, column)}, at ${found ? `“${found}”` : 'the end of the file'}`;
        const fault =
          STRAYS.find(([stray]) => stray.test(found))?.[1] ?? SYNTAX_FAULTS[printParseErrorCode(code)];
        refuseAt('syntax', '', `${place}: ${fault}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}
