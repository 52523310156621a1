import type { Leaflet } from '../../print/components';
import { expeditionRulebook } from '../text/rulebook';
import type { Stock } from './stock';

export function leafletsOf({ episode, tables }: Stock): Leaflet[] {
  const { title, chapters } = expeditionRulebook(tables[0].rules, episode);
  return [{ id: 'rules', name: title, part: 'rules', sections: chapters }];
}
