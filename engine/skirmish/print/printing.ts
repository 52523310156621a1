import type { Roster } from '../../core/roster';
import type { Battlegroup, SkirmishEpisode } from '../../generated/skirmish';
import type { SkirmishRoster } from '../../generated/skirmish-roster';
import type { Inventory, Printing } from '../../print/components';
import { DEFAULT_SETTINGS } from '../../print/job';
import { skirmishRulebook } from '../text/rulebook';
import { battlegroupSheet, blankBattlegroupSheet } from './leaflets/battlegroup-sheet';
import { referencePage } from './leaflets/reference';
import { setUpPage } from './leaflets/set-up-page';
import { tablesLeaflet } from './leaflets/tables';
import { blankCharacterSheets, characterSheets } from './pieces/character-sheets';
import { flatFigures, standees } from './pieces/figures';
import { doors, floors, terrain } from './pieces/tiles';
import { tokens } from './pieces/tokens';
import { boardOf, ownStockOf, type Stock, stockOf } from './stock';

/** In the order of the pack. */
const PARTS = [
  { id: 'rules', label: 'Rules' },
  { id: 'tables', label: 'Tables' },
  { id: 'reference', label: 'Reference page' },
  { id: 'set-up', label: 'Set-up pages' },
  { id: 'battlegroups', label: 'Battlegroup sheets' },
  { id: 'characters', label: 'Character sheets' },
  { id: 'blanks', label: 'Blank sheets' },
  { id: 'standees', label: 'Standees' },
  { id: 'figures', label: 'Flat figures' },
  { id: 'tokens', label: 'Tokens' },
  { id: 'rooms', label: 'Rooms and hallways' },
  { id: 'doors', label: 'Doors' },
  { id: 'terrain', label: 'Terrain pieces' },
  { id: 'maps', label: 'Maps' },
];

function packOf(stock: Stock): Inventory {
  const { title, credit, chapters } = skirmishRulebook(stock.rules);
  return {
    leaflets: [
      { id: 'rules', name: title, subtitle: credit, part: 'rules', sections: chapters },
      tablesLeaflet(stock),
      referencePage(stock.rules),
      ...stock.games.map((game) => setUpPage(stock, game)),
      ...stock.musters.map((muster) => battlegroupSheet(stock, muster)),
      blankBattlegroupSheet(stock),
    ],
    cutouts: [
      characterSheets,
      blankCharacterSheets,
      standees,
      flatFigures,
      tokens,
      floors,
      doors,
      terrain,
    ].flatMap((piecesOf) => piecesOf(stock)),
    boards: stock.maps.map((map) => boardOf(stock, map)),
  };
}

const battlegroupIn = (roster: Roster): Battlegroup => (roster as SkirmishRoster).battlegroup;

function ownPackOf(stock: Stock): Inventory {
  return {
    leaflets: stock.musters.map((muster) => battlegroupSheet(stock, muster)),
    cutouts: [characterSheets, standees, flatFigures].flatMap((piecesOf) => piecesOf(stock)),
    boards: [],
  };
}

export const skirmishPrinting: Printing<SkirmishEpisode> = {
  parts: PARTS,
  hasSquareSizes: true,
  rosters: {
    parts: ['battlegroups', 'characters', 'standees', 'figures'],
    nameOf: (roster) => battlegroupIn(roster).name,
  },
  inventory(episode, lookUp, scenarios, { squares = DEFAULT_SETTINGS.squares, roster } = {}) {
    return roster
      ? ownPackOf(ownStockOf(episode, battlegroupIn(roster), squares))
      : packOf(stockOf(episode, lookUp, scenarios, squares));
  },
};
