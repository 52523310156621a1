// Small tests of unchecked JSON that combine, for data whose shape depends on the game and so has no schema.
import { isRecord } from '../schema';

export type Shape = (value: unknown) => boolean;

/** A test for every field of a type, so that the compiler asks for one whenever the type grows. */
export type Shapes<Type> = { readonly [Field in keyof Type]-?: Shape };

export const text: Shape = (value) => typeof value === 'string';
export const flag: Shape = (value) => typeof value === 'boolean';

export function whole(least = -Infinity, most = Infinity): Shape {
  return (value) => Number.isSafeInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function oneOf(values: readonly unknown[]): Shape {
  return (value) => values.includes(value);
}

export function orNull(shape: Shape): Shape {
  return (value) => value === null || shape(value);
}

export function list(item: Shape, least = 0, most = Infinity): Shape {
  return (value) =>
    Array.isArray(value) &&
    value.length >= least &&
    value.length <= most &&
    value.every((each) => item(each));
}

export const exactly = (length: number, item: Shape): Shape => list(item, length, length);

/** The names of the fields that are missing or misshapen. */
export function misfits<Type>(shapes: Shapes<Type>, value: unknown): string[] {
  const fields = isRecord(value) ? value : {};
  return Object.keys(shapes).filter((name) => !shapes[name as keyof Type](fields[name]));
}

/** `agree` tests the fields against each other, once each has passed alone. */
export function record<Type>(shapes: Shapes<Type>, agree?: (value: Type) => boolean): Shape {
  return (value) =>
    isRecord(value) && misfits(shapes, value).length === 0 && (agree?.(value as Type) ?? true);
}

/** One of several shapes, by its `kind`. */
export function variant(fields: Record<string, object>): Shape {
  return (value) =>
    isRecord(value) &&
    typeof value.kind === 'string' &&
    Object.hasOwn(fields, value.kind) &&
    misfits<object>(fields[value.kind], value).length === 0;
}

export function misshapen(field: string): string {
  return `its “${field}” is missing or makes no sense.`;
}

export function allDiffer(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** The faults of the first stage that finds any, so that each can read what those before it have found sound. */
export function firstFaults(stages: readonly (() => string[])[]): string[] {
  for (const stage of stages) {
    const faults = stage();
    if (faults.length > 0) return faults;
  }
  return [];
}
