// The grammar of rules text: clauses that agree with their subjects, and join without repeating themselves.
import { capitalised, listOf } from '../../core/words';

/** What the text calls things. */
export interface Voice {
  target: string;
  source: string;
  /** What the ability answers. By default an attack. */
  answers?: 'attack' | 'hit' | 'declaration';
  isPassive?: boolean;
}

export interface Clause {
  /** Left out of an order, such as "roll a die". */
  who?: string;
  /** As it follows "you": "get", "be immune to". */
  verb: string;
  object?: string;
  /** What follows all the objects, such as "for this attack". */
  tail?: string;
  /** `verb` holds all of it, subject and all. */
  isWhole?: boolean;
  /** Whole sentences that come after it. */
  more?: readonly string[];
}

const IRREGULAR: Record<string, string> = { be: 'is', have: 'has', fly: 'flies', go: 'goes', may: 'may' };

const isYou = (who: string): boolean => who === 'you' || who.startsWith('you and ');

export const ownerOf = (who: string): string => (isYou(who) ? 'your' : 'its');

/** A verb, or several with "or" between them, as it follows a subject. */
export function conjugated(who: string, verb: string): string {
  return verb.replace(/(?<=^| or )\w+/g, (word) =>
    isYou(who) ? (word === 'be' ? 'are' : word) : (IRREGULAR[word] ?? `${word}s`),
  );
}

const spaced = (...words: (string | false | undefined)[]): string => words.filter(Boolean).join(' ');

export function areAlike(a: Clause, b: Clause): boolean {
  const isOpen = ({ object, more = [] }: Clause): boolean => object !== undefined && more.length === 0;
  return a.who === b.who && a.verb === b.verb && a.tail === b.tail && isOpen(a) && isOpen(b);
}

/** Clauses that are alike, as one with a list for its object. */
export function merged(alike: readonly Clause[], conjunction: 'and' | 'or' = 'and'): Clause {
  const objects = alike.flatMap(({ object }) => object ?? []);
  return { ...alike[0], object: listOf(objects, conjunction) };
}

function runsOf(clauses: readonly Clause[], joins: (last: Clause, next: Clause) => boolean): Clause[][] {
  const runs: Clause[][] = [];
  clauses.forEach((clause, nth) =>
    nth > 0 && joins(clauses[nth - 1], clause) ? runs.at(-1)!.push(clause) : runs.push([clause]),
  );
  return runs;
}

function sentenceOf(clauses: readonly Clause[], isFurther: boolean): string {
  const parts = clauses.map(({ who: named, verb, object, tail, isWhole }, nth) => {
    if (isWhole) return verb;
    // An order that follows a statement needs its "you".
    const who = named ?? (clauses.slice(0, nth).some((each) => each.who) ? 'you' : undefined);
    const isNew = nth === 0 || (who ?? 'you') !== (clauses[nth - 1].who ?? 'you');
    const said = who ? conjugated(who, verb) : verb;
    const also = isFurther && nth === 0 ? said.replace(/^((?:is|are|may) )?/, '$1also ') : said;
    return spaced(isNew && who, also, object, tail);
  });
  const text = parts.length === 2 && parts[0].includes(' and ') ? parts.join(', and ') : listOf(parts);
  return [text, ...(clauses.at(-1)!.more ?? []).map(capitalised)].join('. ');
}

/** Without a capital at the start or a full stop at the end. `isFurther` says "also". */
export function told(clauses: readonly Clause[], isFurther = false): string {
  const brief = runsOf(clauses, areAlike).map((run) => merged(run));
  return runsOf(brief, (last, next) => !last.more?.length && !last.isWhole && !next.isWhole)
    .map((run, nth) => sentenceOf(run, isFurther && nth === 0))
    .join('. Then ');
}
