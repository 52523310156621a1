// Names a place in a file as its author would, without the file's own terms.
import { keysOf } from '../problems';
import { capitalised } from '../words';

/** Fields whose own names say too little. */
const FIELD_NAMES = new Map([
  ['at', 'place'],
  ['atLeast', 'lower limit'],
  ['atMost', 'upper limit'],
  ['banned', 'list of banned cards'],
  ['clockwise', 'clockwise room'],
  ['copies', 'number of copies'],
  ['counterClockwise', 'counter-clockwise room'],
  ['credits', 'art credit'],
  ['decks', 'set of decks'],
  ['lasts', 'duration'],
  ['onlyFor', 'only user'],
  ['rules', 'set of rules'],
  ['runs', 'direction'],
  ['when', 'occasion'],
  ['x', 'column'],
  ['y', 'row'],
]);

/** Lists whose entries are not named by dropping an s. */
const ENTRY_NAMES = new Map([
  ['boxes', 'box'],
  ['plan', 'line'],
]);

/** Fields that are on or off, and so have no noun. */
const SWITCHES = ['fromEachTeam', 'magic', 'neutral', 'objectsOnly', 'once', 'scroll', 'spare'];

/** Groups that the name of a field inside them makes clear enough. */
const UNSPOKEN = ['rules', 'decks', 'supply'];

const LONGEST_QUOTE = 40;

export function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

const inWords = (key: string): string =>
  key.replace(/(?<=[a-z])[A-Z]/g, (first) => ` ${first.toLowerCase()}`);
const isPlural = (key: string): boolean => /^[a-z]+[^su]s$/.test(key);

/** An entry of a list, by its name if it has one. */
function entryName(list: string, index: number, entry: unknown): string {
  const noun = ENTRY_NAMES.get(list) ?? (isPlural(list) ? list.replace(/ies$/, 'ys').slice(0, -1) : 'entry');
  const { name, id } = Object(entry);
  const known = [name, id].find((each) => typeof each === 'string' && each.trim() !== '');
  return known ? `the ${noun} ${quoted(known)}` : `${noun} ${index + 1}`;
}

function fieldName(key: string, parent: string, grandparent: string, isGroup: boolean): string {
  if (grandparent === 'decks') return `the number of ${quoted(key)} cards`;
  if (parent === 'decks') return `the ${key} deck`;
  if (parent === 'supply') return `the ${key} supply`;
  if (parent === 'rules' && !isGroup) return `the rule ${quoted(inWords(key))}`;
  if (SWITCHES.includes(key)) return `the setting ${quoted(inWords(key))}`;
  return `the ${FIELD_NAMES.get(key) ?? (isPlural(key) ? `list of ${key}` : inWords(key))}`;
}

/** The start of a sentence, always singular: The health of the champion “Warden”. */
export function placeOf(path: string, root: unknown): string {
  const keys = keysOf(path);
  const steps: string[] = [];
  let node = root;
  keys.forEach((key, depth) => {
    const [parent = '', grandparent = ''] = keys.slice(0, depth).reverse();
    const isEntry = Array.isArray(node);
    node = (node as Record<string, unknown> | undefined)?.[key];
    if (isEntry ? isPlural(parent) : UNSPOKEN.includes(parent)) steps.pop();
    steps.push(
      isEntry
        ? entryName(parent, Number(key), node)
        : fieldName(key, parent, grandparent, typeof node === 'object' && !Array.isArray(node)),
    );
  });
  return capitalised(steps.reverse().join(' of ')) || 'The file';
}
