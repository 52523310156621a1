import type { ErrorObject } from 'ajv';
import { FORMAT } from './limits';
import { type Checked, checked, error, keysOf, pointer, type Problem, warning } from './problems';
import { count, listOf } from './words';

/** A function that the build generates from a schema. */
export interface Validator {
  (data: unknown): boolean;
  errors?: ErrorObject[] | null;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotation marks',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'a group of fields in { }',
};

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks data against a schema, and words each finding for an author. `base` is where the data lies. */
export function checkAgainst<Value>(validate: Validator, data: unknown, base = ''): Checked<Value> {
  validate(data);
  const problems = new Map<string, Problem>();
  for (const finding of validate.errors ?? []) {
    const problem = toProblem(finding, data, base);
    // A value of the wrong type also fails its other constraints, which would add nothing.
    if (problem && !problems.has(problem.path)) problems.set(problem.path, problem);
  }
  return checked(data as Value, [...problems.values()]);
}

/** The problem with a file from a later version of the app, or null for any other. */
export function newerFormat(data: unknown): Problem | null {
  if (!isRecord(data) || typeof data.format !== 'number' || data.format <= FORMAT) return null;
  const message = `This file has format ${data.format} and needs a newer Portal Tales; this one reads format ${FORMAT}.`;
  return error('newer-format', '/format', message);
}

function toProblem(finding: ErrorObject, root: unknown, base: string): Problem | null {
  const { keyword, params, instancePath } = finding;
  const path = base + instancePath;
  const place = placeOf(instancePath, root);
  if (keyword === 'additionalProperties') {
    const field: string = params.additionalProperty;
    if (field.startsWith('x-')) return null;
    const message = `${place} has a field “${field}” that the app does not know. Check its spelling, or start it with x- if it is your own.`;
    return warning('unknown-field', pointer(path, field), message);
  }
  if (keyword === 'required') {
    const field: string = params.missingProperty;
    return error('missing-field', pointer(path, field), `${place} needs the field “${field}”.`);
  }
  if (keyword === 'discriminator') {
    const kinds = (finding.parentSchema?.oneOf as { properties: { type: { const: string } } }[]).map(
      (kind) => kind.properties.type.const,
    );
    const found = params.tagValue === undefined ? 'It has none' : `It is ${shown(params.tagValue)}`;
    return error(
      'invalid-value',
      pointer(path, 'type'),
      `${place} needs a “type” of ${listOf(kinds, 'or')}. ${found}.`,
    );
  }
  const code = keyword === 'type' ? 'wrong-type' : 'invalid-value';
  return error(code, path, `${place} must ${requirement(finding)}, but is ${shown(finding.data)}.`);
}

function requirement({ keyword, params, parentSchema }: ErrorObject): string {
  switch (keyword) {
    case 'type':
      return `be ${TYPE_NAMES[params.type]}`;
    case 'enum':
      return `be ${listOf(params.allowedValues, 'or')}`;
    case 'const':
      return `be ${shown(params.allowedValue)}`;
    case 'minimum':
    case 'maximum':
      return `be from ${parentSchema?.minimum} to ${parentSchema?.maximum}`;
    case 'minLength':
      return 'have some text';
    case 'maxLength':
      return `have at most ${params.limit} characters`;
    case 'minItems':
      return `have at least ${count(params.limit, 'entry', 'entries')}`;
    case 'maxItems':
      return `have at most ${count(params.limit, 'entry', 'entries')}`;
    default:
      return `fit its form (${String(parentSchema?.description).replace(/\.$/, '')})`;
  }
}

export function shown(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isRecord(value)) return 'a group of fields';
  if (typeof value !== 'string') return String(value);
  if (value === '') return 'empty';
  return `“${value.length > 40 ? `${value.slice(0, 40)}…` : value}”`;
}

/** Names a place as an author knows it: champions › “Warden” › health. */
export function placeOf(path: string, root: unknown): string {
  let node = root;
  const steps = keysOf(path).map((key) => {
    const inList = Array.isArray(node);
    node = (node as Record<string, unknown> | undefined)?.[key];
    if (!inList) return key;
    const name = isRecord(node) ? node.name || node.id : undefined;
    return typeof name === 'string' && name ? shown(name) : `no. ${Number(key) + 1}`;
  });
  return steps.length > 0 ? steps.join(' › ') : 'The file';
}
