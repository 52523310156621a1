// Reads a JSON Schema as a guide to a document, so that forms, sheets and saving need no lists of fields.
import { clamp } from '../core/numbers';
import { keysOf, pointer } from '../core/problems';
import { isRecord } from '../core/schema';
import { removeAt, setAt, splitPointer, valueAt } from './pointers';

/** The part of JSON Schema that our schemas use. */
export interface SchemaNode {
  $ref?: string;
  type?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  items?: SchemaNode;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, SchemaNode>;
  additionalProperties?: SchemaNode | boolean;
  required?: string[];
  /** Told apart by their field `type`. */
  oneOf?: SchemaNode[];
  definitions?: Record<string, SchemaNode>;
}

/** What the schema says of one place in a document. */
export interface Slot extends SchemaNode {
  /** The name of the definition that it refers to, such as ArtPath. */
  definition?: string;
  isRequired: boolean;
}

interface Resolution {
  slot: Slot;
  /** By their `type`. */
  kinds: Map<unknown, Slot>;
}

export class SchemaGuide {
  readonly root: Slot;
  /** Saving and checking visit every value of thousands of cards, but there are few nodes. */
  private readonly resolved = new WeakMap<SchemaNode, Resolution>();

  /**
   * `synonyms` has other words that people type for the schema's own, such as pits for pit, written as ids. `nesting` is
   * how a sheet gives an effect that has lists or groups inside it. Both forms are always read.
   */
  constructor(
    schema: object,
    readonly synonyms: ReadonlyMap<string, string> = new Map(),
    readonly nesting: 'json' | 'brackets' = 'json',
  ) {
    this.root = { ...schema, isRequired: true };
  }

  definition(name: string, value?: unknown): Slot {
    return this.resolve({ $ref: `#/definitions/${name}` }, value, true);
  }

  /** `value` is what lies there, which chooses among several kinds. Nothing for an unknown field. */
  child(parent: SchemaNode, key: string, value?: unknown): Slot | undefined {
    if (parent.items) return this.resolve(parent.items, value, true);
    const { properties = {}, additionalProperties, required = [] } = parent;
    const node = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    return typeof node === 'object' ? this.resolve(node, value, required.includes(key)) : undefined;
  }

  at(document: unknown, path: string): Slot | undefined {
    let [slot, here]: [Slot | undefined, string] = [this.root, ''];
    for (const key of keysOf(path)) {
      here = pointer(here, key);
      slot = slot && this.child(slot, key, valueAt(document, here));
    }
    return slot;
  }

  /** The least value of the right shape. */
  blank(slot: SchemaNode): unknown {
    if (slot.const !== undefined) return slot.const;
    if (slot.default !== undefined) return structuredClone(slot.default);
    if (slot.enum) return slot.enum[0];
    if (slot.oneOf) return this.blank(slot.oneOf[0]);
    const blankChild = (key: string): unknown => this.blank(this.child(slot, key)!);
    switch (slot.type) {
      case 'object':
        return Object.fromEntries((slot.required ?? []).map((key) => [key, blankChild(key)]));
      case 'array':
        return Array.from({ length: slot.minItems ?? 0 }, () => blankChild('0'));
      case 'boolean':
        return false;
      case 'string':
        return '';
      default:
        return clamp(1, slot.minimum ?? 1, slot.maximum ?? 1);
    }
  }

  /** Sets a value. Without one, removes it, and with it the optional groups that it leaves empty. */
  put(document: unknown, path: string, value: unknown): void {
    if (value !== undefined) return setAt(document, path, value);
    removeAt(document, path);
    const [parent] = splitPointer(path);
    const [holder, slot] = [valueAt(document, parent), this.at(document, parent)];
    if (!holder || !slot || slot.isRequired) return;
    // An empty list or an empty table of counts can mean something other than none at all.
    const isSpent = Array.isArray(holder)
      ? holder.length < (slot.minItems ?? 0)
      : slot.properties && Object.keys(holder).length === 0;
    if (isSpent) this.put(document, parent, undefined);
  }

  /** The pointer to every value of one definition. */
  find(document: unknown, definition: string): string[] {
    const found: string[] = [];
    const visit = (value: unknown, slot: Slot | undefined, path: string): void => {
      if (slot?.definition === definition) found.push(path);
      if (!slot || typeof value !== 'object' || value === null) return;
      for (const [key, each] of Object.entries(value))
        visit(each, this.child(slot, key, each), pointer(path, key));
    };
    visit(document, this.root, '');
    return found;
  }

  private resolve(node: SchemaNode, value: unknown, isRequired: boolean): Slot {
    const { slot, kinds } = this.resolved.get(node) ?? this.resolveAnew(node, isRequired);
    return (isRecord(value) && kinds.get(value.type)) || slot;
  }

  private resolveAnew(node: SchemaNode, isRequired: boolean): Resolution {
    const definition = node.$ref?.split('/').pop();
    const { oneOf, ...plain } = {
      ...(definition && this.root.definitions![definition]),
      ...node,
      definition,
      isRequired,
    };
    const kinds = new Map(oneOf?.map((kind) => [kind.properties!.type.const, { ...plain, ...kind }]));
    const resolution = { slot: { ...plain, oneOf }, kinds };
    this.resolved.set(node, resolution);
    return resolution;
  }
}
