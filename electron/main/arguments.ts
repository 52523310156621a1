// Checks of what the page passes to a call.
import { isRecord } from '../../engine/core/schema';
import type { ExportedFile } from '../bridge';

/** Nothing that a system would run. */
const EXPORTED_NAME = /^[a-z0-9][a-z0-9-]*\.(csv)$/;

export function listIn(argument: unknown): unknown[] {
  if (Array.isArray(argument)) return argument;
  throw new TypeError('This call takes a list.');
}

export function bytesIn(argument: unknown): Uint8Array {
  if (argument instanceof Uint8Array) return argument;
  throw new TypeError('This call takes bytes.');
}

export function exportedFileIn(argument: unknown): ExportedFile {
  if (isRecord(argument) && typeof argument.name === 'string' && EXPORTED_NAME.test(argument.name))
    return { name: argument.name, bytes: bytesIn(argument.bytes) };
  throw new TypeError('An exported file has a plain name with a known extension.');
}
