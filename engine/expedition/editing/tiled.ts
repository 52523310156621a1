// What the tiles and objects of a Tiled map can become in Expedition.
import { cellName, type Grid, NO_CELL } from '../../core/grid';
import { capitalised } from '../../core/words';
import type { ExpeditionEpisode, MapContent, TokenKind } from '../../generated/expedition';
import { LABEL, labelsAmong, type Loss, lossesText } from '../../import/tiled/labels';
import type { BuiltMap, MapImport, Placement, Role } from '../../import/tiled/map-import';
import { ENTRY, isTile, NOTHING, PLAIN, SPAWN_SYMBOLS, TARGET, TIERS } from '../map/board';

interface GroundRole extends Role {
  symbol: string;
  token?: TokenKind;
}

const TIER_COLOURS = { easy: '#66782a', medium: '#b9621b', hard: '#9c1f2e' };
const TOKENS: Record<TokenKind, { colour: string; names: string[] }> = {
  settlement: { colour: '#3d7a48', names: ['village', 'town'] },
  dungeon: { colour: '#4b5266', names: ['cave'] },
  ruin: { colour: '#96692c', names: ['ruins'] },
  portal: { colour: '#6a4bb5', names: [] },
  hazard: { colour: '#b8441f', names: ['trap'] },
};

const TILE: GroundRole = {
  id: 'tile',
  label: 'Tile',
  names: ['tiles', 'plain', 'plain tile', 'road', 'roads', 'path', 'floor', 'ground'],
  symbol: PLAIN,
  colour: '#d8c69b',
};
const WALL: Role = {
  id: 'wall',
  label: 'Wall',
  names: ['walls', 'fence'],
  forms: ['line'],
  colour: '#e2553b',
  stroke: 'fences',
};
const LINK: Role = {
  id: 'link',
  label: 'Link',
  names: ['links', 'tunnel', 'ferry'],
  forms: ['line'],
  colour: '#3f9ad6',
  stroke: 'ends',
};

const GROUNDS: GroundRole[] = [
  TILE,
  {
    id: 'nothing',
    label: 'Empty cell',
    names: ['empty', 'none', 'void', 'blocked', 'impassable', 'wall', 'walls'],
    symbol: NOTHING,
  },
  {
    id: 'entry',
    label: 'Entry',
    names: ['entries', 'entrance', 'start', 'player start', 'entry tile'],
    symbol: ENTRY,
    colour: '#2c6b45',
    sign: 'En',
  },
  {
    id: 'target',
    label: 'Target',
    names: ['targets', 'goal', 'exit', 'finish', 'end', 'target tile'],
    symbol: TARGET,
    colour: '#7a45d6',
    sign: 'Ta',
  },
  ...TIERS.map((tier) => ({
    id: tier,
    label: `${capitalised(tier)} spawn tile`,
    names: [`${tier} spawn`, `spawn ${tier}`, `${tier} spawn tile`],
    symbol: SPAWN_SYMBOLS[tier],
    colour: TIER_COLOURS[tier],
    sign: '•'.repeat(TIERS.indexOf(tier) + 1),
  })),
  ...['1', '2', '3', '4', '5', '6'].map((rating) => ({
    id: `peril-${rating}`,
    label: `Perilous terrain ${rating}`,
    names: [`perilous ${rating}`, `perilous terrain ${rating}`, `jump ${rating}`],
    symbol: rating,
    colour: '#000000',
    sign: rating,
  })),
  ...Object.entries(TOKENS).map(([token, { colour, names }]) => ({
    id: token,
    label: `${capitalised(token)} token`,
    names: [...names, `${token}s`, `${token} token`, `token ${token}`],
    symbol: PLAIN,
    token: token as TokenKind,
    colour,
    sign: capitalised(token.slice(0, 2)),
  })),
];

/** A plain tile only fills a gap, so that a flower drawn over an entry leaves it an entry. */
function groundOf(
  grid: Grid,
  placements: readonly Placement[],
): { ground: (GroundRole | undefined)[]; lost: number } {
  const ground = Array<GroundRole | undefined>(grid.width * grid.height).fill(undefined);
  let lost = 0;
  for (const placement of placements) {
    const role = GROUNDS.find((each) => each === placement.role);
    if (!role) continue;
    for (const cell of placement.cells.filter((each) => each !== NO_CELL)) {
      const under = ground[cell];
      const isSpecial = under !== undefined && under !== TILE && under.symbol !== NOTHING;
      if (isSpecial && role !== TILE && role !== under) lost++;
      if (!isSpecial || role !== TILE) ground[cell] = role;
    }
  }
  return { ground, lost };
}

function build(grid: Grid, placements: readonly Placement[]): BuiltMap {
  const { ground, lost } = groundOf(grid, placements);
  const symbols = Array.from(ground, (role) => role?.symbol ?? NOTHING).join('');
  const rows = Array.from({ length: grid.height }, (_, row) =>
    symbols.slice(row * grid.width, (row + 1) * grid.width),
  );
  const placed = (role: Role): Placement[] => placements.filter((each) => each.role === role);
  const namesOf = ([a, b]: number[]): [string, string] => [cellName(grid, a), cellName(grid, b)];

  const fences = new Map(placed(WALL).flatMap((wall) => wall.fences.map((pair) => [pair.join(), pair])));
  const walls = [...fences.values()].map(namesOf);
  const links = placed(LINK)
    .map(({ cells }) => [cells[0], cells[cells.length - 1]])
    .filter(([a, b]) => a !== b && isTile(symbols[a]) && isTile(symbols[b]))
    .map(namesOf);
  const tokens = ground.flatMap((role, cell) =>
    role?.token ? { at: cellName(grid, cell), kind: role.token } : [],
  );
  const { kept: labels, loss } = labelsAmong(grid, placements);

  const losses: Loss[] = [
    [lost, 'special tile', 'that a higher layer covers'],
    [placed(WALL).filter((wall) => wall.fences.length === 0).length, 'wall', 'not drawn between two cells'],
    [placed(LINK).length - links.length, 'link', 'not drawn from one tile to another'],
    loss,
  ];
  const lists = Object.entries({ walls, links, tokens, labels }).filter(([, list]) => list.length > 0);
  return {
    fields: { grid: grid.kind, rows, ...Object.fromEntries(lists) } satisfies Partial<MapContent>,
    shown: ground,
    leftOut: lossesText(losses),
  };
}

export const MAP_IMPORT: MapImport<ExpeditionEpisode> = {
  list: 'maps',
  // A wall is a wall only as a line. As a tile it is a cell that nobody can enter, so this order matters.
  roles: [WALL, LINK, LABEL, ...GROUNDS],
  usual: { tile: TILE.id, text: LABEL.id },
  build,
};
