// How the editor says a part of an ability: as a sentence with blanks. A blank's control, range and default are the schema's.

/** `{amount}` is the blank for that field. `{weapon|no weapon}` also says what it means to leave it out. */
export type Template = string;

/** A field that a clause has only once its author asks for it. */
export interface Detail {
  /** In the menu. */
  label: string;
  sentence: Template;
  start: unknown;
}

export interface Phrasing<Of extends { type: string } = { type: string }> {
  /** In the menu. */
  label: string;
  group: string;
  sentence: Template;
  /** The fields of a new one. Of several, the first that works where it is put. */
  starts: readonly Omit<Of, 'type'>[];
  details?: { [Field in keyof Of]?: Detail };
  /** The titles of its own lists of effects. */
  branches?: { [Field in keyof Of]?: string };
}

export type Phrasings<Of extends { type: string }> = {
  [Type in Of['type']]: Phrasing<Extract<Of, { type: Type }>>;
};

export interface Blank {
  field: string;
  unset?: string;
}

export const detail = (label: string, sentence: Template, start: unknown): Detail => ({
  label,
  sentence,
  start,
});

export function partsOf(template: Template): (string | Blank)[] {
  return template.split(/\s*\{(.+?)\}\s*/).flatMap<string | Blank>((part, nth) => {
    if (nth % 2 === 0) return part || [];
    const [field, unset] = part.split('|');
    return { field, unset };
  });
}
