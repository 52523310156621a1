import type { Leaflet } from '../../print/components';
import { settleRules } from '../content/rules';
import { expeditionRulebook } from '../text/rulebook';
import { boardOf } from './boards';
import { campaignRecord } from './leaflets/campaign';
import { referencePage } from './leaflets/reference';
import { setUpPage } from './leaflets/set-up-page';
import { SYMBOL_KEY } from './leaflets/symbols';
import type { Stock } from './stock';

/** The rules and the reference have the episode's numbers. Each set-up page says where its scenario differs. */
export function leafletsOf(stock: Stock): Leaflet[] {
  const { episode, tables } = stock;
  const rules = settleRules(episode.rules);
  const { title, credit, chapters } = expeditionRulebook(rules, episode, 'paper');
  return [
    { id: 'rules', name: title, subtitle: credit, part: 'rules', sections: [...chapters, SYMBOL_KEY] },
    referencePage(rules),
    ...(tables.length > 1 ? [campaignRecord(tables)] : []),
    ...tables.map((table) => setUpPage(table, boardOf(stock, table.scenario.map))),
  ];
}
