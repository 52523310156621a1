import type { Leaflet } from '../../print/components';
import { settleRules } from '../content/rules';
import { labyrinthRulebook } from '../text/rulebook';
import { referencePage } from './leaflets/reference';
import { setUpPage } from './leaflets/set-up-page';
import type { Stock } from './stock';

/** The rules have the episode's numbers. Each set-up page says where its scenario differs. */
export function leafletsOf(stock: Stock): Leaflet[] {
  const { episode, scenarios } = stock;
  const { title, credit, chapters } = labyrinthRulebook(settleRules(episode.rules), episode, 'paper');
  return [
    { id: 'rules', name: title, subtitle: credit, part: 'rules', sections: chapters },
    referencePage(stock),
    ...scenarios.map(({ table, varied }) => setUpPage(table, varied)),
  ];
}
