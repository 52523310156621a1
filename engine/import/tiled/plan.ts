// Decides what each thing on a Tiled map becomes, by its class and by the author's choices.
import { NO_CELL } from '../../core/grid';
import { LIMITS } from '../../core/limits';
import { type Checked, error } from '../../core/problems';
import { count, listOf } from '../../core/words';
import { quoted } from './fields';
import { fits, type Frame, frameAround } from './framing';
import type { BuiltMap, MapImport, Placement, Role } from './map-import';
import type { Kind, Mark, TiledLayer, TiledMap } from './tiled-map';

/** Stands where the id of a role would. What lies under such a thing shows through. */
export const LEAVE_OUT = 'leave-out';

const LONGEST_NAME = 190;
const CELLS = { square: 'squares', hex: 'hexes' };
const MOST_NAMED = 8;
const FORMS = ['tile', 'line', 'text'] as const;

/** Ids of roles, by the index of the layer or the kind. The choice for a layer goes before those for its kinds. */
export interface Choices {
  layers: Record<number, string | undefined>;
  kinds: Record<number, string | undefined>;
  /** For every tile that has no choice of its own, and no class that means anything. */
  otherTiles?: string;
  /** Whether a finite map loses its empty edges, as an infinite one always does. */
  trims: boolean;
}

export const NO_CHOICES: Choices = { layers: {}, kinds: {}, trims: false };

export interface ImportPlan extends BuiltMap {
  name: string;
  frame: Frame;
  placements: Placement[];
  /** How many cells show each role. */
  tally: { role: Role; cells: number }[];
}

interface Cast {
  layer: TiledLayer;
  mark: Mark;
  role: Role | undefined;
}

const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export function rolesFor({ roles }: MapImport, form: Kind['form']): Role[] {
  return roles.filter(({ forms }) => forms?.includes(form) ?? true);
}

/** The role that the first telling name asks for. */
export function roleNamed(game: MapImport, names: readonly string[], form: Kind['form']): Role | undefined {
  const answersTo = (name: string): Role | undefined =>
    rolesFor(game, form).find((role) => [role.id, ...role.names].some((each) => plain(each) === plain(name)));
  return names.map(answersTo).find(Boolean);
}

/** What a kind of thing becomes on a layer, if the author has made no choice for either. */
export function usualRole(
  game: MapImport,
  { names, form }: Kind,
  layer: TiledLayer,
  { otherTiles }: Choices,
): Role | undefined {
  const fallback = (form === 'tile' && otherTiles) || game.usual[form];
  return roleNamed(game, [...names, ...layer.classes], form) ?? game.roles.find(({ id }) => id === fallback);
}

function castOf(map: TiledMap, game: MapImport, choices: Choices): Cast[] {
  return map.layers.flatMap((layer, index) =>
    layer.marks.map((mark) => {
      const kind = map.kinds[mark.kind];
      const chosen = choices.layers[index] ?? choices.kinds[mark.kind];
      const role = chosen
        ? rolesFor(game, kind.form).find(({ id }) => id === chosen)
        : usualRole(game, kind, layer, choices);
      return { layer, mark, role };
    }),
  );
}

export function planImport(map: TiledMap, game: MapImport, choices = NO_CHOICES): Checked<ImportPlan> {
  if (game.grids?.includes(map.grid) === false) {
    const message = `The map is of ${CELLS[map.grid]}, and this game is played on ${listOf(
      game.grids.map((kind) => CELLS[kind]),
      'or',
    )}.`;
    return { problems: [error('unsupported', '', message)] };
  }
  const cast = castOf(map, game, choices);
  const solid = cast.filter(({ role }) => role?.colour && !role.stroke).flatMap(({ mark }) => mark.spots);
  const leftOut = [...leftOutOf(map, cast), ...unknownClasses(map, game, choices)];
  if (solid.length === 0) {
    const message = ['Nothing on the map becomes a tile.', ...leftOut].join(' ');
    return { problems: [error('tiled-empty', '', message)] };
  }
  const tight = frameAround(map.grid, solid);
  if (!fits(tight)) {
    const limit = `${LIMITS.mapSide}×${LIMITS.mapSide}`;
    const message = `The map’s tiles span ${tight.grid.width}×${tight.grid.height} cells. The limit is ${limit}.`;
    return { problems: [error('limit', '', message)] };
  }
  const whole = choices.trims ? tight : frameAround(map.grid, solid.concat(map.corners));
  const frame = fits(whole) && !whole.isMirrored ? whole : tight;
  if (frame.isMirrored) leftOut.push('The map is mirrored, since only so do its hexes fit the limit.');

  const placements = cast.flatMap(({ mark, role }) => (role ? placementOf(mark, role, frame) : []));
  const built = game.build(frame.grid, placements);
  const tally = game.roles
    .map((role) => ({ role, cells: built.shown.filter((each) => each === role).length }))
    .filter(({ role, cells }) => role.colour && cells > 0);
  const name = map.name.slice(0, LONGEST_NAME) || 'Imported map';
  return {
    value: { ...built, leftOut: [...leftOut, ...built.leftOut], name, frame, placements, tally },
    problems: [],
  };
}

function placementOf({ spots, text = '', fences = [] }: Mark, role: Role, { cellOf }: Frame): Placement {
  const pairs = fences.map(([a, b]): [number, number] => [cellOf(a), cellOf(b)]);
  return { role, text, cells: spots.map(cellOf), fences: pairs.filter((pair) => !pair.includes(NO_CELL)) };
}

function someOf(labels: string[]): string {
  const names = [...new Set(labels)].map(quoted);
  const rest = names.length - MOST_NAMED;
  return listOf(rest > 0 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}

function leftOutOf({ layers, kinds }: TiledMap, cast: Cast[]): string[] {
  const dropped = new Map(layers.map((layer): [TiledLayer, Mark[]] => [layer, []]));
  for (const { layer, mark, role } of cast) if (!role) dropped.get(layer)!.push(mark);
  return [...dropped].flatMap(([layer, marks]) => {
    if (marks.length === 0) return [];
    const amount =
      kinds[marks[0].kind].form === 'tile'
        ? count(
            marks.reduce((sum, { spots }) => sum + spots.length, 0),
            'tile',
          )
        : count(marks.length, 'object');
    return `Left out of the layer ${quoted(layer.name)}: ${amount} (${someOf(marks.map(({ kind }) => kinds[kind].label))}).`;
  });
}

/** A tile whose class is misspelt becomes a plain one, and its author should know. */
function unknownClasses({ kinds, layers }: TiledMap, game: MapImport, choices: Choices): string[] {
  const unknown = [
    ...kinds.filter(({ form }, index) => form === 'tile' && !choices.kinds[index]).map(({ names }) => names),
    ...layers.filter((_, index) => !choices.layers[index]).map(({ classes }) => classes),
  ].filter((names) => names.length > 0 && !FORMS.some((form) => roleNamed(game, names, form)));
  return unknown.length > 0
    ? [`Classes that mean nothing here: ${someOf(unknown.map(([name]) => name))}.`]
    : [];
}
