// Damage to an input, at three depths: its bytes, its words and its structure. The deeper, the further it gets.
import type { Random } from '../../engine/core/random';
import { keysOf } from '../../engine/core/problems';
import { nodesOf } from '../../engine/core/testing/damage';

const NUMBERS = [0, -1, 1, 2, 7, 0.5, 99, 129, 65_536, 2 ** 31, 2 ** 32 - 1, -(2 ** 31), 2 ** 53, 1e300];
/** Among them, what every object has without being given it. */
const WORDS = [
  ...['', ' ', 'constructor', '__proto__', 'toString', 'length', 'a/b', 'a/b/c', '../x', 'a0', 'zz999'],
  ...['=1+1', '<b>', 'Дракон', '🐉', '\0', '\n', 'x'.repeat(5000)],
];
const VALUES = [...NUMBERS, ...WORDS, null, true, [], [null], [[]], [{}], {}];
const SIGNS = [...'"\'\\/,;:|\t\n\r {}[]()<>&=+-.#\0\uFEFF\u00A0', '""', '/*', '<!--', '&#0;', '\\u'];

export function mutateBytes(original: Uint8Array, random: Random): Uint8Array {
  const at = random.below(original.length + 1);
  const end = at + 1 + random.below(random.pick([1, 4, 200]));
  const noise = (length: number): Uint8Array => Uint8Array.from({ length }, () => random.below(256));
  const [head, middle, tail] = [original.subarray(0, at), original.subarray(at, end), original.subarray(end)];
  return Buffer.concat(
    random.pick([
      [head],
      [head, tail],
      [head, middle, middle, tail],
      [head, noise(middle.length), tail],
      [head, middle.map(() => 0), tail],
      [head, middle.map(() => 255), tail],
      [head, middle.map((byte) => byte ^ (1 << random.below(8))), tail],
    ]),
  );
}

export function mutateText(text: string, random: Random): string {
  const parts = text.split(/([\p{L}\d]+)/u);
  const at = random.below(parts.length);
  const anyWord = (): number => Math.min(random.below(parts.length) | 1, parts.length - 1);
  const word = anyWord();
  random.pick([
    () => parts.splice(at, 1),
    () => parts.splice(at, 0, random.pick(SIGNS)),
    () => parts.splice(at, 0, random.pick(SIGNS).repeat(random.pick([2, 70, 5000]))),
    () => parts.splice(at, 0, ...parts.slice(at, at + random.below(30))),
    () => (parts[word] = parts[anyWord()]),
    () => (parts[word] = parts[anyWord()]),
    () => (parts[word] = String(random.pick<unknown>(/^\d/.test(parts[word]) ? NUMBERS : WORDS))),
    () => (parts[word] = String(random.pick<unknown>(/^\d/.test(parts[word]) ? NUMBERS : WORDS))),
  ])();
  return parts.join('');
}

/** One to three mutations, mostly one. */
export function repeatedly<Input>(
  mutate: (input: Input, random: Random) => Input,
  input: Input,
  random: Random,
): Input {
  let result = input;
  for (let left = random.pick([1, 1, 1, 2, 3]); left > 0; left--) result = mutate(result, random);
  return result;
}

type Node = [path: string, value: unknown];

export class JsonSample {
  private readonly text: string;
  /** Grouped by their paths without the indices, so that a rare field is hit as often as a common one. */
  private readonly kinds: Node[][];

  constructor(data: object) {
    this.text = JSON.stringify(data);
    const kinds = new Map<string, Node[]>();
    for (const node of nodesOf(JSON.parse(this.text), '').slice(1)) {
      const kind = node[0].replace(/\/\d+/g, '/');
      if (!kinds.get(kind)?.push(node)) kinds.set(kind, [node]);
    }
    this.kinds = [...kinds.values()];
  }

  mutated(random: Random): Uint8Array {
    const depth = random.below(10);
    if (depth === 0) return repeatedly(mutateBytes, Buffer.from(this.text), random);
    if (depth === 1) return Buffer.from(repeatedly(mutateText, this.text, random));
    const data = repeatedly((each) => this.alter(each, random), JSON.parse(this.text), random);
    return Buffer.from(JSON.stringify(data));
  }

  private alter(data: object, random: Random): object {
    const kind = random.pick(this.kinds);
    const [path, old] = random.pick(kind);
    const keys = keysOf(path);
    const key = keys.pop()!;
    const parent = keys.reduce((node, step) => Object(Reflect.get(node, step)), data);
    const set = (value: unknown): boolean => Reflect.set(parent, key, structuredClone(value));
    const remove = (): unknown =>
      Array.isArray(parent) ? parent.splice(Number(key), 1) : Reflect.deleteProperty(parent, key);
    const rename = (): void => {
      remove();
      if (!Array.isArray(parent)) Reflect.set(parent, random.pick(WORDS), structuredClone(old));
    };
    const nudge = (): unknown => {
      if (typeof old === 'number') return random.pick([old + 1, old - 1, -old, random.pick(NUMBERS)]);
      if (typeof old === 'string') return random.pick([mutateText(old, random), random.pick(WORDS)]);
      return Array.isArray(old) ? random.pick([[], [...old, ...old], old.toReversed()]) : !old;
    };
    random.pick([
      remove,
      rename,
      () => set(random.pick(VALUES)),
      () => set(nudge()),
      () => set(nudge()),
      () => set(random.pick(kind)[1]),
      () => set(random.pick(random.pick(this.kinds))[1]),
    ])();
    return data;
  }
}

export function mutatedFile(text: string, random: Random): Uint8Array {
  if (random.below(5) === 0) return repeatedly(mutateBytes, Buffer.from(text), random);
  return Buffer.from(repeatedly(mutateText, text, random));
}
