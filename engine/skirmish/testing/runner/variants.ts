// A row with one small thing changed, in every way that the schema allows.
import { nodesOf } from '../../../core/testing/damage';
import { validate } from '../../../generated/skirmish-validator';
import { type Row, TABLE_NAMES, type TableName } from '../../content/tables';

/** They name or price a row, or say who may take it. The checks of a battlegroup are tested on those. */
const NOT_PLAYED =
  /^\/(id|name|description|emblem|art|ruling|reconstructed|points|values|suit|rank|minRank|limit|slots|hands|weight|excludes)\b/;

export interface Variant {
  /** Such as `/effects/0/amount + 1` or `without /tags/0`. */
  change: string;
  row: Row;
}

function changed(row: Row, path: string, edit: (parent: Record<string, number>, key: string) => void): Row {
  const copy = structuredClone(row);
  const keys = path.split('/').slice(1);
  edit(
    keys.slice(0, -1).reduce((node, key) => Reflect.get(node, key), copy as object) as Record<string, number>,
    keys.at(-1)!,
  );
  return copy;
}

function isValid(table: TableName, row: Row): boolean {
  const lists = Object.fromEntries([...TABLE_NAMES, 'maps', 'battlegroups'].map((name) => [name, []]));
  return validate({ format: 1, ruleset: 'skirmish', id: 'trial', title: 'Trial', ...lists, [table]: [row] });
}

export function variantsOf(table: TableName, row: Row): Variant[] {
  const nodes = nodesOf(row, '').filter(([path]) => path !== '' && !NOT_PLAYED.test(path));
  const variants = nodes.flatMap(([path, value]): Variant[] => {
    if (typeof value === 'number')
      return [{ change: `${path} + 1`, row: changed(row, path, (parent, key) => parent[key]++) }];
    const lacking = {
      change: `without ${path}`,
      row: changed(row, path, (parent, key) =>
        Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key],
      ),
    };
    // A list's items are taken out one by one.
    return Array.isArray(value) ? [] : [lacking];
  });
  return variants.filter((variant) => isValid(table, variant.row));
}
