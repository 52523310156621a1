import type { ErrorObject } from 'ajv';
import { FORMAT } from './limits';
import { placeOf, quoted } from './reading/places';
import { type Checked, checked, error, pointer, type Problem, warning } from './problems';
import { count, listOf, uncapitalised } from './words';

/** A function that the build generates from a schema. */
export interface Validator {
  (data: unknown): boolean;
  errors?: ErrorObject[] | null;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a group of fields',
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
  const inside = (field: string): string => placeOf(pointer(instancePath, field), root);
  if (keyword === 'required') {
    const field: string = params.missingProperty;
    return error('missing-field', pointer(path, field), `${inside(field)} is missing.`);
  }
  if (keyword === 'discriminator') {
    const kinds = (finding.parentSchema?.oneOf as { properties: { type: { const: string } } }[]).map(
      (kind) => kind.properties.type.const,
    );
    const found = params.tagValue === undefined ? 'is missing' : `cannot be ${shown(params.tagValue)}`;
    const message = `${inside('type')} ${found}. It must be ${listOf(kinds, 'or')}.`;
    return error('invalid-value', pointer(path, 'type'), message);
  }
  return error(keyword === 'type' ? 'wrong-type' : 'invalid-value', path, `${place} ${fault(finding)}.`);
}

/** The rest of a sentence that starts with the place. */
function fault({ keyword, params, parentSchema = {}, data }: ErrorObject): string {
  const must = (requirement: string, found = shown(data)): string =>
    `must be ${requirement}, but is ${found}`;
  const { length } = Object(data);
  if (data === '' && keyword !== 'type') return 'cannot be left empty';
  switch (keyword) {
    case 'type':
      return must(TYPE_NAMES[params.type], `${kindOf(data, params.type)}${shown(data)}`);
    case 'enum':
      return must(listOf(params.allowedValues, 'or'));
    case 'const':
      return must(
        shown(params.allowedValue),
        `${typeof params.allowedValue === 'number' ? kindOf(data, 'number') : ''}${shown(data)}`,
      );
    case 'minimum':
    case 'maximum':
      return 'minimum' in parentSchema && 'maximum' in parentSchema
        ? must(`from ${parentSchema.minimum} to ${parentSchema.maximum}`)
        : must(`at ${keyword === 'minimum' ? 'least' : 'most'} ${params.limit}`);
    case 'exclusiveMinimum':
      return must(`more than ${params.limit}`);
    case 'maxLength':
      return `can have at most ${params.limit} characters, but has ${length}`;
    case 'minItems':
      return `needs at least ${count(params.limit, 'entry', 'entries')}, but has ${length || 'none'}`;
    case 'maxItems':
      return `can have at most ${count(params.limit, 'entry', 'entries')}, but has ${length}`;
    default: {
      const form = uncapitalised(String(parentSchema.description ?? ''));
      return form ? must(form.replace(/\.$/, '')) : `cannot be ${shown(data)}`;
    }
  }
}

/** Without this, “5” and 5 would seem to be just what was asked for. */
function kindOf(value: unknown, wanted: string): string {
  if (typeof value === 'string' && value !== '') return 'the text ';
  return typeof value === 'number' && wanted === 'string' ? 'the number ' : '';
}

export function shown(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : `a list of ${value.length}`;
  if (isRecord(value)) return 'a group of fields';
  if (value === '' || value === null) return 'empty';
  return typeof value === 'string' ? quoted(value) : String(value);
}
