import type { EpisodeLookup } from '../../core/ruleset';
import type { Box, LabyrinthEpisode, Rules, Scenario } from '../../generated/labyrinth';
import { scenariosOf } from '../content/shelves';
import { gather } from '../set-up';
import type { Mode, Table } from '../table';

/** What a pack is made from. */
export interface Stock {
  episode: LabyrinthEpisode;
  /** The chosen ones, each laid out as it is written and in each of its variants. */
  scenarios: { table: Table; varied: Table[] }[];
  /** Every game that the pack must be able to lay out. */
  games: Table[];
  /** No scenarios were singled out, so the pack also has the rooms and cards that none of them uses. */
  isWhole: boolean;
}

export function stockOf(
  episode: LabyrinthEpisode,
  lookUp: EpisodeLookup,
  chosen: readonly string[] | null,
): Stock {
  const lay = ({ id }: Scenario, mode: Mode, rules?: Rules): Table =>
    gather({ episode: episode.id, scenario: id, mode, seed: 0, rules: { ...rules } }, lookUp);
  const scenarios = scenariosOf(episode).filter(({ id }) => chosen?.includes(id) ?? true);
  // No mode leaves more open than Free Choice.
  const written = scenarios.map((scenario) => ({
    table: lay(scenario, 'free-choice'),
    varied: (scenario.variants ?? []).map(({ rules }) => lay(scenario, 'free-choice', rules)),
  }));
  const games = written.flatMap(({ table, varied }) => {
    const { scenario } = table;
    const together: Rules = Object.assign({}, ...(scenario.variants ?? []).map(({ rules }) => rules));
    return [
      table,
      ...varied,
      ...(varied.length > 1 ? [lay(scenario, 'free-choice', together)] : []),
      ...(episode.boxes ?? [])
        .filter(mayBringMore)
        .map(({ id }) => lay(scenario, 'stand-alone', { box: id })),
    ];
  });
  return { episode, scenarios: written, games, isWhole: chosen === null };
}

/** Than the episode's own lists hold: by borrowing, or by repeating an object. */
function mayBringMore({ pairs = [], characters = [], objects = [] }: Box): boolean {
  const references = [...pairs, ...characters, ...objects];
  return references.some((reference) => reference.includes('/')) || new Set(objects).size < objects.length;
}
