import { pointer } from '../../core/problems';
import type { EpisodeLookup } from '../../core/ruleset';
import { requireNoErrors } from '../../core/toolkit/setting-up';
import { slugOf } from '../../editing/ids';
import type { Battlegroup, MapContent, SkirmishEpisode } from '../../generated/skirmish';
import type { Board } from '../../print/components';
import { SQUARE_SIDES, type SquareSize } from '../../print/sizes';
import { battlegroupProblems } from '../content/legality';
import { type SettledRules, settleRules } from '../content/rules';
import { scenariosOf } from '../content/tables';
import { gather } from '../set-up';
import { type Makings, MODES, SEATS } from '../table';
import type { PrintedMap, Seat } from './faces';

/** A battlegroup that is printed. */
export interface Muster {
  group: Battlegroup;
  /** Follows the part in the ids of its components. */
  id: string;
  /** Where it is, if it is in the episode. */
  path?: string;
  /** The colours that its figures are needed in. */
  seats: readonly Seat[];
}

/** What a pack is made from. */
export interface Stock {
  episode: SkirmishEpisode;
  /** The episode's own. A scenario may differ. */
  rules: SettledRules;
  /** The chosen scenarios. */
  games: Makings[];
  musters: Muster[];
  maps: MapContent[];
  /** In points. */
  square: number;
  /** No scenarios were singled out, so the pack also has what none of them uses. */
  isWhole: boolean;
}

export function stockOf(
  episode: SkirmishEpisode,
  lookUp: EpisodeLookup,
  chosen: readonly string[] | null,
  squares: SquareSize,
): Stock {
  const isWhole = chosen === null;
  const games = scenariosOf(episode)
    .filter(({ id }) => chosen?.includes(id) ?? true)
    .map(({ id }) => gather({ episode: episode.id, scenario: id, mode: MODES[0], seed: 0 }, lookUp));
  const musters = episode.battlegroups.flatMap((group, index) => {
    const seats = SEATS.filter(
      (_, side) => isWhole || games.some(({ battlegroups }) => battlegroups[side].id === group.id),
    );
    return seats.length > 0 ? { group, id: group.id, path: pointer('/battlegroups', index), seats } : [];
  });
  const maps = episode.maps.filter(({ id }) => isWhole || games.some(({ scenario }) => scenario.map === id));
  const rules = settleRules(episode.rules);
  return { episode, rules, games, musters, maps, square: SQUARE_SIDES[squares], isWhole };
}

/** Throws a ProblemError if the battlegroup is not legal at its own limit, since its sheets would then mislead. */
export function ownStockOf(episode: SkirmishEpisode, group: Battlegroup, squares: SquareSize): Stock {
  const rules = settleRules(episode.rules);
  const pointLimit = group.pointLimit ?? rules.pointLimit;
  requireNoErrors(battlegroupProblems(episode, { ...rules, pointLimit }, group, '/battlegroup'));
  const musters = [{ group, id: `own/${slugOf(group.name) || group.id}`, seats: SEATS }];
  return { episode, rules, games: [], musters, maps: [], square: SQUARE_SIDES[squares], isWhole: false };
}

export function boardOf({ episode, square }: Stock, map: MapContent): Board<PrintedMap> {
  const index = episode.maps.findIndex(({ id }) => id === map.id);
  return {
    id: `maps/${map.id}`,
    name: map.name,
    part: 'maps',
    path: pointer('/maps', index),
    content: { map, episode: episode.id, square },
  };
}

/** The scenarios share one box, so it has as many of a piece as the most that any of them needs. */
export function mostOf({ games }: Stock, needed: (game: Makings) => number): number {
  return Math.max(0, ...games.map(needed));
}
