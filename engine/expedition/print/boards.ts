import type { Board } from '../../print/components';
import type { Stock } from './stock';

export function boardsOf({ tables }: Stock): Board[] {
  return tables.map(({ map }) => ({ id: `maps/${map.id}`, name: map.name, part: 'maps', content: map }));
}
