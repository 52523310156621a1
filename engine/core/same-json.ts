import { isRecord } from './schema';

/** Whether two values say the same as JSON, where the order of keys and a field that is undefined count for nothing. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, nth) => isSameJson(each, b[nth]));
  if (!isRecord(a) || !isRecord(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSameJson(a[key], b[key]));
}
