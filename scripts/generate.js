// Writes engine/generated/: a type module and a validator for each schema, and the list of emblems.
// Validators are compiled here because the window's content security policy forbids compiling at run time.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { compile } from 'json-schema-to-typescript';

const schemas = new URL('../schemas/', import.meta.url);
const output = new URL('../engine/generated/', import.meta.url);
const write = (name, text) => writeFileSync(new URL(name, output), text);

/** Rebuilds a schema from the leaves up, passing each object through `change`. */
function mapSchema(node, change) {
  if (Array.isArray(node)) return node.map((item) => mapSchema(item, change));
  if (typeof node !== 'object' || node === null) return node;
  return change(
    Object.fromEntries(Object.entries(node).map(([key, value]) => [key, mapSchema(value, change)])),
  );
}

/** The published schemas allow unknown fields. Ours report them, so that an author hears of a typo. */
function forValidator(node) {
  if (node.oneOf) return { type: 'object', discriminator: { propertyName: 'type' }, ...node };
  return node.type === 'object' ? { additionalProperties: false, ...node } : node;
}

/** Notes beside a reference would make a copy of its type, and long length limits a union of tuples. */
function forTypes(node) {
  if (node.$ref)
    return node.$ref.startsWith('#') ? { $ref: node.$ref } : { tsType: node.$ref.split('/').pop() };
  const isPair = node.minItems === 2 && node.maxItems === 2;
  return node.type === 'array' && !isPair ? { ...node, minItems: undefined, maxItems: undefined } : node;
}

/** The defaults that the properties of an object schema declare, at any depth. */
function defaultsOf({ properties }) {
  const entries = Object.entries(properties).map(([key, node]) => [
    key,
    node.properties ? defaultsOf(node) : node.default,
  ]);
  return Object.fromEntries(entries);
}

/** The members of each named list of words, so that no code has to list them again. */
function vocabularyOf({ definitions = {} }) {
  const lists = Object.entries(definitions).flatMap(([name, node]) => (node.enum ? [[name, node.enum]] : []));
  return `export const VOCABULARY = ${JSON.stringify(Object.fromEntries(lists))} as const;\n`;
}

/** Ajv copies all its findings to add those of each entry, which takes minutes for a long list of faulty ones. */
function gatheringInPlace(code) {
  const gather = 'function gather(all, more) { for (const each of more) all.push(each); return all; }';
  return `${code.replaceAll('vErrors.concat(', 'gather(vErrors, ')}\n${gather}\n`;
}

const read = (file) => JSON.parse(readFileSync(new URL(file, schemas), 'utf8'));

/** The definitions of other schemas that one refers to, each as its file and its name. */
function borrowedBy(schema) {
  const references = JSON.stringify(schema).matchAll(/"\$ref":"([^"#]+)#\/definitions\/(\w+)"/g);
  return [...references].map(([, file, name]) => ({ file, name }));
}

async function generate(file) {
  const name = file.replace('.schema.json', '');
  const schema = read(file);
  const borrowed = borrowedBy(schema);
  const forTypeScript = JSON.parse(JSON.stringify(mapSchema(schema, forTypes)));
  const types = await compile(forTypeScript, name, { additionalProperties: false, format: false });
  const rules = schema.definitions?.Rules;
  const defaults = rules
    ? `export const RULE_DEFAULTS = ${JSON.stringify(defaultsOf(rules))} as const;\n`
    : '';
  const imports = borrowed.map(
    (each) => `import type { ${each.name} } from './${each.file.replace('.schema.json', '')}';\n`,
  );
  write(`${name}.ts`, [...new Set(imports)].join('') + types + defaults + vocabularyOf(schema));

  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    discriminator: true,
    unicode: false,
    logger: false,
    code: { source: true, esm: true },
  });
  for (const each of new Set([file, ...borrowed.map((other) => other.file)]))
    ajv.addSchema(mapSchema(read(each), forValidator));
  const exported = {
    validate: schema.$id,
    ...(rules && { validateRules: `${schema.$id}#/definitions/Rules` }),
  };
  write(`${name}-validator.js`, gatheringInPlace(standalone(ajv, exported)));
  const declarations = Object.keys(exported).map((key) => `export const ${key}: Validator;\n`);
  write(
    `${name}-validator.d.ts`,
    `import type { Validator } from '../core/schema';\n${declarations.join('')}`,
  );
}

mkdirSync(output, { recursive: true });
for (const file of readdirSync(schemas)) await generate(file);

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
write('emblems.ts', `export const EMBLEMS: readonly string[] = ${JSON.stringify(Object.keys(icons))};\n`);
