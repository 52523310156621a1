// Writes docs/reference/fields.md from schemas/. A test fails while the page is out of date.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const SCHEMAS = new URL('../schemas/', import.meta.url);
export const PAGE = new URL('../docs/reference/fields.md', import.meta.url);

const TYPE_NAMES = { string: 'text', integer: 'whole number', number: 'number', boolean: 'true or false' };

const INTRODUCTION = `# Format reference

Every field of the files that Portal Tales reads. \`npm run reference\` writes this page from [the schemas](../../schemas/), so
change those and not this. [The episode file](expedition-episodes.md) explains how the fields work together.

A field in **bold** is required wherever its group is present. \`a.b\` is the field \`b\` of the group \`a\`, and \`a[].b\` that of
each entry of the list \`a\`.`;

const code = (value) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');
/** The name of a definition, or the whole reference to one in another schema. */
const definitionOf = ({ $ref }) => $ref.replace(/^#\/definitions\//, '');
/** Descriptions are plain text, in which these would be read as Markdown. */
const plain = (text = '') => text.replace(/[*_<[\\]/g, '\\$&');

function range(least, most, unit = '') {
  if (least === undefined && most === undefined) return [];
  if (least === most) return [`exactly ${least}${unit}`];
  if (most === undefined) return [least === 1 && unit ? 'not empty' : `at least ${least}${unit}`];
  return [least === undefined ? `at most ${most}${unit}` : `${least} to ${most}${unit}`];
}

/** `link` gives the link to a definition. */
function typeOf(node, link) {
  if (node.$ref) return link(definitionOf(node));
  if (node.const !== undefined) return code(node.const);
  if (node.enum) return node.enum.map(code).join(', ');
  if (node.items) {
    const [length] = range(node.minItems, node.maxItems, ' entries');
    return `list${length ? ` (${length})` : ''} of ${typeOf(node.items, link)}`;
  }
  if (typeof node.additionalProperties === 'object')
    return `group with any names, each a ${typeOf(node.additionalProperties, link)}`;
  if (node.type === 'object') return 'group';
  return [
    TYPE_NAMES[node.type],
    ...range(node.minimum, node.maximum),
    ...(node.exclusiveMinimum === undefined ? [] : [`more than ${node.exclusiveMinimum}`]),
    ...range(node.minLength, node.maxLength, ' characters'),
    ...(node.pattern ? [`matching ${code(node.pattern)}`] : []),
  ].join(', ');
}

/** The fields of a group, and those of the groups in it that have no definition of their own. */
function fieldRows(group, definitions, link, prefix = '') {
  const itemsOf = ({ items = {} }) => (items.$ref ? definitions[definitionOf(items)] : items);
  return Object.entries(group.properties ?? {}).flatMap(([key, node]) => {
    const name = code(prefix + key);
    const defined = node.$ref ? definitions[definitionOf(node)] : itemsOf(node);
    const usual = node.default ?? defined.default;
    // A long description is read once, under its definition.
    const meaning = node.description ?? (defined.description?.length <= 160 ? defined.description : '');
    return [
      [
        group.required?.includes(key) ? `**${name}**` : name,
        typeOf(node, link),
        usual === undefined ? '' : code(usual),
        plain(meaning),
      ],
      ...fieldRows(node.items ?? node, definitions, link, `${prefix}${key}${node.items ? '[]' : ''}.`),
    ];
  });
}

/** Each kind has a row with its `type` and meaning, and its other fields under that. */
function kindRows(kinds, definitions, link) {
  return kinds.flatMap((kind) => {
    const { type, ...properties } = kind.properties;
    const fields = fieldRows({ ...kind, properties }, definitions, link);
    return [
      [`**${code(type.const)}**`, '', '', '', plain(kind.description)],
      ...fields.map((field) => ['', ...field]),
    ];
  });
}

function describe(node, definitions, link) {
  const head = ['Field', 'Value', 'Default', 'Meaning'];
  if (node.oneOf)
    return [plain(node.description), table(['`type`', ...head], kindRows(node.oneOf, definitions, link))];
  if (node.properties) return [plain(node.description), table(head, fieldRows(node, definitions, link))];
  return [`Value: ${typeOf(node, link)}. ${plain(node.description)}`.trim()];
}

export function readSchemas() {
  const names = readdirSync(SCHEMAS).map((file) => file.replace('.schema.json', ''));
  return names
    .sort()
    .map((name) => JSON.parse(readFileSync(new URL(`${name}.schema.json`, SCHEMAS), 'utf8')));
}

export function formatReference(schemas) {
  const headings = new Map();
  /** As GitHub makes them: a heading that comes again gets a number. */
  function anchorFor(heading) {
    const slug = heading.toLowerCase().replaceAll('.', '');
    const earlier = headings.get(slug) ?? 0;
    headings.set(slug, earlier + 1);
    return earlier > 0 ? `#${slug}-${earlier}` : `#${slug}`;
  }

  const contents = schemas.map(
    ({ $id, description }) => `- [${$id}](${anchorFor($id)}): ${plain(description)}`,
  );
  const everyDefinition = schemas.flatMap(({ $id, definitions = {} }) =>
    Object.entries(definitions).map(([name, node]) => [`${$id}#/definitions/${name}`, node, anchorFor(name)]),
  );
  const anchors = new Map(everyDefinition.map(([reference, , anchor]) => [reference, anchor]));
  const chapters = schemas.flatMap((schema) => {
    const definitions = { ...Object.fromEntries(everyDefinition), ...schema.definitions };
    const link = (name) =>
      `[${name.split('/').pop()}](${anchors.get(name) ?? anchors.get(`${schema.$id}#/definitions/${name}`)})`;
    return [
      `## ${schema.$id}`,
      ...describe({ ...schema, description: '' }, definitions, link),
      ...Object.entries(schema.definitions ?? {}).flatMap(([name, node]) => [
        `### ${name}`,
        ...describe(node, definitions, link),
      ]),
    ];
  });
  // Prettier would pad every table to its widest cell, so that one changed field would change all its rows.
  const blocks = [
    '<!-- prettier-ignore-start -->',
    INTRODUCTION,
    contents.join('\n'),
    ...chapters,
    '<!-- prettier-ignore-end -->',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, formatReference(readSchemas()));
