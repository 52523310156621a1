import { paragraph } from '../../../core/rulebook';
import { listOf } from '../../../core/words';
import type { Section, TableColumn } from '../../../print/booklet/blocks';
import type { Leaflet } from '../../../print/components';
import type { Table } from '../../table';

const COLUMNS: TableColumn[] = [
  { title: 'Champion', share: 4 },
  { title: 'Safe?', share: 1.4, isNumber: true },
  { title: 'Gold', share: 1.4, isNumber: true },
  { title: 'Experience', share: 2.4, isNumber: true },
  { title: 'Abilities and items', share: 8 },
];

export function campaignRecord(tables: Table[]): Leaflet {
  const party = tables[0].cards.filter(({ kind }) => kind === 'champion').map(({ name }) => name);
  const rows = party.map(() => COLUMNS.map(() => ''));
  const instructions = [
    paragraph(
      `Play the scenarios in order, with one party throughout in place of the parties on the set-up pages: ${listOf(party)}, or champions of your choice.`,
      'After a victory or a partial success, write down what each champion has, whether safe or out. They begin the next scenario with all of it, in full health, and with the energy that its set-up page gives.',
    ),
    paragraph(
      'If you are defeated or run out of time, write nothing. Try the scenario again with what you had when it began.',
    ),
  ];
  return {
    id: 'campaign-record',
    name: 'Campaign record',
    part: 'set-up',
    sections: [
      { isWide: true, blocks: instructions },
      ...tables.map(({ scenario }): Section => ({
        title: `After “${scenario.name}”`,
        isWide: true,
        blocks: [{ kind: 'table', columns: COLUMNS, rows, isForm: true }],
      })),
    ],
  };
}
