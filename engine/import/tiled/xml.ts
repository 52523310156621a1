// Turns Tiled's XML into the shape of its JSON, so that one reader serves both.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { LIMITS } from '../../core/limits';
import { refuseFile } from '../../core/problems';
import { lineAt } from '../../core/reading/text';
import { type Fields, textOf } from './fields';

interface Element {
  tag: string;
  attributes: Fields;
  children: Element[];
  text: string;
}

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
const ESCAPES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Old maps have a tag for each cell, so this allows for a dozen layers of the largest. */
const MOST_TAGS = 200_000;
const LONG_TEXT = 1000;
/** The validator passes over declarations, comments and instructions, at which the parser may yet stop. */
const UNCHECKED = /<!|<\?(?!xml )/;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  processEntities: false,
  ignorePiTags: true,
  maxNestedTags: LIMITS.nesting,
});

/** A map, a tileset or a template. Its `type` says which. */
export function fromXml(file: string): Fields {
  const text = file.trimStart();
  const linesBefore = lineAt(file, file.length - text.length) - 1;
  if (text.includes('<!ENTITY'))
    refuseAtLine(
      file,
      /<!ENTITY/,
      'the file defines XML entities, which Tiled never writes and which are not read.',
    );
  if (text.split('<', MOST_TAGS + 1).length > MOST_TAGS) {
    const [tags, side] = [MOST_TAGS.toLocaleString('en'), LIMITS.mapSide];
    refuseFile('limit', `The file has more than ${tags} tags. The limit of a map is ${side}×${side} cells.`);
  }
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    refuseFile(
      'syntax',
      `Line ${linesBefore + verdict.err.line}: the XML is damaged or cut short. ${verdict.err.msg}`,
    );
  const [root] = elementsIn(parse(file));
  return root ? { ...fieldsOf(root), type: root.tag } : {};
}

function refuseAtLine(text: string, culprit: RegExp, fault: string): never {
  return refuseFile('syntax', `Line ${lineAt(text, text.search(culprit))}: ${fault}`);
}

/** The parser gathers text a character at a time, which for a large layer exhausts the memory. CDATA it takes whole. */
function withLongTextsWhole(xml: string): string {
  if (xml.includes('<![CDATA[')) return xml;
  return xml.replace(/>([^<>]+)(?=<\/)/g, (whole, text: string) =>
    text.length < LONG_TEXT ? whole : `><![CDATA[${text}]]>`,
  );
}

function parse(text: string): Fields[] {
  try {
    return parser.parse(withLongTextsWhole(text.trimStart()));
  } catch (thrown) {
    const { message } = thrown as Error;
    const reserved = /Invalid name: "(\w+)"/.exec(message)?.[1];
    if (reserved)
      refuseAtLine(
        text,
        new RegExp(`<${reserved}\\b|\\b${reserved}\\s*=`),
        `the XML has the name “${reserved}”, which Tiled never writes.`,
      );
    return /nested/i.test(message)
      ? refuseFile('limit', `The XML is nested deeper than the limit of ${LIMITS.nesting}.`)
      : refuseAtLine(text, UNCHECKED, `the XML is damaged at this line or after it. ${message}`);
  }
}

function unescaped(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g, (whole, name, digits) => {
    const code = Number(`0${digits}`);
    return name ? ESCAPES[name] : code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

function elementsIn(nodes: Fields[]): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@');
    if (tag === undefined || !Array.isArray(node[tag])) return [];
    const inner = node[tag] as Fields[];
    const attributes = Object.entries(node[':@'] ?? {}).map(([key, value]) => [
      key,
      unescaped(textOf(value)),
    ]);
    const text = unescaped(inner.map((child) => textOf(child['#text'])).join(''));
    return { tag, attributes: Object.fromEntries(attributes), children: elementsIn(inner), text };
  });
}

function named({ children }: Element, tag: string): Element[] {
  return children.filter((child) => child.tag === tag);
}

/** Tiles are written as text, or in old files as an element each. */
function tilesOf(holder: Element, encoding: unknown): unknown {
  return encoding ? holder.text : named(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0);
}

function fieldsOf(element: Element): Fields {
  const fields = { ...element.attributes };
  const add = (list: string, entry: Fields): void => void ((fields[list] ??= []) as Fields[]).push(entry);
  for (const child of element.children) {
    const { tag } = child;
    if (LAYER_TYPES.has(tag)) add('layers', { ...fieldsOf(child), type: LAYER_TYPES.get(tag) });
    else if (element.tag === 'template') fields[tag] = fieldsOf(child);
    else if (['tileset', 'tile', 'object'].includes(tag)) add(`${tag}s`, fieldsOf(child));
    else Object.assign(fields, detailsOf(child));
  }
  return fields;
}

/** The fields that a child gives to its parent. */
function detailsOf(element: Element): Fields {
  const { tag, attributes } = element;
  switch (tag) {
    case 'properties':
      return {
        properties: named(element, 'property').map((each) => ({ value: each.text, ...each.attributes })),
      };
    case 'text':
      return { text: { text: element.text } };
    case 'image':
      return { image: attributes.source, imagewidth: attributes.width };
    case 'data': {
      const { encoding, compression } = attributes;
      const chunks = named(element, 'chunk').map((each) => ({
        ...each.attributes,
        data: tilesOf(each, encoding),
      }));
      return {
        encoding,
        compression,
        ...(chunks.length > 0 ? { chunks } : { data: tilesOf(element, encoding) }),
      };
    }
    case 'polygon':
    case 'polyline': {
      const pairs = textOf(attributes.points).split(/\s+/);
      return { [tag]: pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y })) };
    }
    case 'ellipse':
    case 'capsule':
    case 'point':
      return { [tag]: true };
    default:
      return {};
  }
}
