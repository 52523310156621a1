import { NO_CELL } from '../../../core/grid';
import { type Block, bulleted, paragraph, type Passage } from '../../../core/rulebook';
import { capitalised, count, listOf } from '../../../core/words';
import { type LeafletBlock, roundTrack, type Section } from '../../../print/booklet/blocks';
import type { Leaflet } from '../../../print/components';
import { CARD_KINDS, type CardKind } from '../../content/cards';
import { setUpRules, specialsOf, victoryConditions } from '../../text/scenario-text';
import type { Table } from '../../table';
import { sizedFace } from '../faces';

const BY_MODE = 'by one of the “Ways to play”';

const points = (items: Passage[][]): Block => ({ kind: 'list', ordered: false, items });

function layoutBlocks({ layout, board, seats, levels }: Table): LeafletBlock[] {
  const size = { width: 1, height: Math.min(1, board.grid.height / board.grid.width) };
  const starts = seats.map(
    ({ name }, seat) => `${name} starts beside place ${board.lines[seat].places[0] + 1}`,
  );
  const legend = [
    'A large number is a place’s capacity, and a small one its number.',
    board.places.some(({ objectsOnly }) => objectsOnly) && 'A capacity in a square is for objects only.',
    board.hole !== NO_CELL && 'The dot is the hole.',
    levels > 1 && `The two levels do not touch. ${listOf(starts)}.`,
    'The signs on the lines are where characters start.',
  ];
  return [
    { kind: 'figure', face: sizedFace('layout', { layout: layout.content, seats }, size) },
    paragraph(...legend.filter((sentence) => sentence !== false)),
  ];
}

function roomsText({ supplies, pairs, board }: Table): string[] {
  const { wanted, given } = supplies.pair;
  const named = given[0]
    .map((pair) => pairs[pair].content)
    .sort((a, b) => a.number - b.number)
    .map(({ number, name }) => `${number} (${name})`);
  const open = wanted - named.length;
  return [
    `The labyrinth has ${count(board.places.length, 'room')}.`,
    ...(named.length > 0
      ? [`Take both rooms of ${named.length > 1 ? 'pairs' : 'pair'} ${listOf(named)}.`]
      : []),
    ...(open > 0 ? [`Choose ${count(open, named.length > 0 ? 'more pair' : 'pair')} ${BY_MODE}.`] : []),
  ];
}

function listText({ supplies, cards }: Table, seat: number, kind: CardKind): string[] {
  const { wanted, given } = supplies[kind];
  const names = given[seat].map((card) => cards[card].name);
  const open = wanted - names.length;
  const rest = names.length > 0 ? `${open} more` : `any ${open}`;
  const all = open > 0 ? [...names, `${rest}, chosen ${BY_MODE}`] : names;
  return all.length > 0 ? [`${capitalised(kind)}s: ${listOf(all)}.`] : [];
}

/** Seats with the same team are told of it together. */
function teamBlocks(table: Table): LeafletBlock[] {
  const teams = new Map<string, { names: string[]; lines: string[] }>();
  table.seats.forEach(({ name }, seat) => {
    const lines = CARD_KINDS.flatMap((kind) => listText(table, seat, kind));
    teams.set(lines.join(), { names: [...(teams.get(lines.join())?.names ?? []), name], lines });
  });
  return [...teams.values()].flatMap(({ names, lines }) => [
    { kind: 'subheading', text: `${listOf(names)}${names.length > 1 ? ', each' : ''}` },
    bulleted(...lines.map((line) => [line])),
  ]);
}

function paperPoints({ scenario: { timer }, fixedTokens, rules }: Table): Passage[][] {
  return [
    fixedTokens.some(({ squares }) => squares.length > 0) &&
      'Square a1 is in the corner that has the room’s number. The letters run clockwise from there.',
    rules.runners && 'Each player takes the cards and the screen in the colour of their objects.',
    timer && `Use a timer, and allow ${count(timer, 'minute')} for each turn.`,
  ].flatMap((text) => (text ? [[{ text }]] : []));
}

/** A variant without a description is told by what it changes. */
function variantPoints({ scenario: { variants = [] } }: Table, varied: readonly Table[]): Passage[][] {
  return variants.map(({ name, description }, index) => [
    { text: `${name}.` },
    ...(description ? [{ text: description }] : changesIn(varied[index])),
  ]);
}

function changesIn(table: Table): Passage[] {
  const specials = specialsOf(table, 'paper').map(({ title }) => `“${title}”`);
  return [
    { text: `Play to ${table.target} VP${specials.length > 0 ? `, with ${listOf(specials)}` : ''}.` },
    ...setUpRules(table).flat(),
  ];
}

/** `varied` is the scenario in each of its variants. */
export function setUpPage(table: Table, varied: readonly Table[]): Leaflet {
  const { episode, scenario, seats, rules } = table;
  const index = episode.scenarios?.findIndex(({ id }) => id === scenario.id) ?? -1;
  const listed = (title: string, items: Passage[][]): Section[] =>
    items.length > 0 ? [{ title, blocks: [points(items)] }] : [];
  const byline = `For ${count(seats.length, 'player')}${scenario.author ? `, by ${scenario.author}` : ''}.`;
  const ending = scenario.story?.ending;
  return {
    id: `set-up/${scenario.id}`,
    name: `Set-up: ${scenario.name}`,
    subtitle: `${byline} ${scenario.description ?? ''}`.trim(),
    part: 'set-up',
    path: index < 0 ? undefined : `/scenarios/${index}`,
    isOnePage: true,
    sections: [
      { blocks: [{ kind: 'story', text: scenario.story?.intro ?? '' }, ...layoutBlocks(table)] },
      { title: 'Rooms', blocks: [paragraph(...roomsText(table))] },
      { title: 'Teams', blocks: teamBlocks(table) },
      ...listed('In this scenario', [...setUpRules(table), ...paperPoints(table)]),
      ...specialsOf(table, 'paper').flatMap((special) => listed(special.title, special.points)),
      ...listed('Winning', victoryConditions(table)),
      ...listed('Variants', variantPoints(table, varied)),
      ...(ending ? [{ title: 'When it is over', blocks: [{ kind: 'story' as const, text: ending }] }] : []),
      roundTrack(rules.roundLimit),
    ],
  };
}
