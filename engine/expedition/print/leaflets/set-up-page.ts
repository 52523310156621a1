import { sum } from '../../../core/numbers';
import { type Block, bulleted, glossary, numbered, paragraph } from '../../../core/rulebook';
import { capitalised, count, listOf } from '../../../core/words';
import { type LeafletBlock, roundTrack, type Section } from '../../../print/booklet/blocks';
import type { Board, Leaflet } from '../../../print/components';
import { DECK_IDS, DECK_NAMES, type DeckId } from '../../content/decks';
import { settleRules } from '../../content/rules';
import { TIERS } from '../../map/board';
import { OUTCOMES } from '../../rules/ending';
import { TOKEN_KINDS } from '../../rules/tokens';
import type { Table } from '../../table';
import { OUTCOME_NAMES } from '../../text/log';
import { differences } from './differences';
import { symbol } from './symbols';

/** The map's height against its width stays between these. */
const MAP_SHAPES = { flattest: 0.4, tallest: 1 };

const namesOf = ({ cards }: Table, kind: string): string[] =>
  cards.filter((card) => card.kind === kind).map(({ name }) => name);

function mapFigure({ board: { grid } }: Table, board: Board): LeafletBlock {
  const shape = Math.min(
    MAP_SHAPES.tallest,
    Math.max(MAP_SHAPES.flattest, (grid.height + 1) / (grid.width + 1)),
  );
  return { kind: 'figure', face: { design: 'board', content: { board }, width: 1, height: shape } };
}

function layingOut(table: Table): Block {
  const { map, board, rules } = table;
  const tilesOf = (kind: string): string[] =>
    (map.tokens ?? []).flatMap((each) => (each.kind === kind ? each.at : []));
  const tiles = (cells: readonly number[]): string =>
    listOf(
      cells.map((cell) => board.names[cell]),
      'or',
    );
  const placed = TOKEN_KINDS.filter((kind) => tilesOf(kind).length > 0).map(
    (kind) => `${count(tilesOf(kind).length, kind)} on ${listOf(tilesOf(kind))}`,
  );
  const spare = [...TOKEN_KINDS, 'minion' as const]
    .map((kind) => ({ kind, left: rules.supply[kind] - tilesOf(kind).length }))
    .flatMap(({ kind, left }) => (left > 0 ? count(left, kind) : []));
  const tiers = TIERS.filter((tier) => namesOf(table, tier).length > 0).map(
    (tier) =>
      `${namesOf(table, tier).join(', then ')} (${tier}) will spawn on ${board.names[board.spawns[tier]]}.`,
  );
  const party = namesOf(table, 'champion');
  const [first] = namesOf(table, 'easy');
  return numbered(
    [
      `Lay out the map “${map.name}”. The party enters at ${tiles(board.entries)}, and makes for ${tiles(board.targets)}.`,
    ],
    ...(placed.length > 0 ? [[`Put ${placed.join('; ')}.`]] : []),
    [
      spare.length > 0
        ? `The supply is ${listOf(spare)}. Put the rest away.`
        : 'There are no spare tokens or minions.',
    ],
    [
      party.length === 1 ? `${party[0]} is the only champion.` : `The party, in order, is ${listOf(party)}.`,
      `Champions wait beside the map, at the outpost, with full health, ${rules.startEnergy} energy (if they can hold it), and no gold or experience. Set the markers on their cards.`,
    ],
    [
      tiers.length > 0
        ? 'Lay out the cards of the minions and the opponents.'
        : 'There are no opponents, only minions.',
      ...tiers,
      first ? `Only ${first} begins on the map.` : 'No enemy begins on the map.',
    ],
  );
}

function makeUp({ decks }: Table, id: DeckId): string {
  const { cards, counts } = decks[id];
  const total = sum(counts);
  if (total === 0) return 'No cards. A draw from it does nothing.';
  if (id.endsWith('-challenge'))
    return ['Its one card.', 'Both its cards.'][total - 1] ?? `All ${total} cards.`;
  return `${count(total, 'card')}: ${cards.map(({ name }, index) => `${name}\u00a0×${counts[index]}`).join(', ')}.`;
}

function deckList(table: Table): Block[] {
  return [
    paragraph('Make up each deck, shuffle it, and lay it face down.'),
    glossary(
      ...DECK_IDS.map((id) => ({
        term: `${capitalised(DECK_NAMES[id])} deck`,
        emblem: symbol('deck', id),
        prose: [makeUp(table, id)],
      })),
    ),
  ];
}

function stakes(table: Table): Block {
  const { lossLimit, rules } = table;
  const isWholeParty = lossLimit === namesOf(table, 'champion').length;
  const fallen = isWholeParty
    ? 'the whole party is'
    : lossLimit === 1
      ? 'any champion is'
      : `${lossLimit} champions are`;
  return paragraph(
    'You win when every champion is safe.',
    `You lose as soon as ${fallen} out, or if the game is not over after round ${rules.roundLimit}.`,
    ...(lossLimit > 1 ? ['If some are safe and the rest are out before that, it is a partial success.'] : []),
  );
}

/** On a page of their own, so that nobody reads them too soon. */
function endings({ scenario: { name, story } }: Table): Section[] {
  const blocks = OUTCOMES.flatMap((outcome): LeafletBlock[] =>
    story?.[outcome]?.trim()
      ? [
          { kind: 'subheading', text: OUTCOME_NAMES[outcome] },
          { kind: 'story', text: story[outcome] },
        ]
      : [],
  );
  if (blocks.length === 0) return [];
  const warning = paragraph(
    'Leave this page face down until the game is over. Then read out the ending that you have earned.',
  );
  return [{ title: `How it ends: ${name}`, startsPage: true, isWide: true, blocks: [warning, ...blocks] }];
}

export function setUpPage(table: Table, board: Board): Leaflet {
  const { episode, scenario, rules } = table;
  const changes = differences(rules, settleRules(episode.rules));
  const index = episode.scenarios?.findIndex(({ id }) => id === scenario.id) ?? -1;
  return {
    id: `set-up/${scenario.id}`,
    name: `Set-up: ${scenario.name}`,
    subtitle: scenario.description,
    part: 'set-up',
    path: index < 0 ? undefined : `/scenarios/${index}`,
    isOnePage: true,
    sections: [
      { blocks: [{ kind: 'story', text: scenario.story?.intro ?? '' }, mapFigure(table, board)] },
      { title: 'Laying out', blocks: [layingOut(table)] },
      { title: 'The decks', blocks: deckList(table) },
      ...(changes.length > 0
        ? [{ title: 'Special rules', blocks: [bulleted(...changes.map((text) => [text]))] }]
        : []),
      { title: 'Winning and losing', blocks: [stakes(table)] },
      roundTrack(rules.roundLimit),
      ...endings(table),
    ],
  };
}
