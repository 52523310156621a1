// Sets up a game that is sure to have in it what the author is working on.
import type { EpisodeLookup, Setup } from '../../core/ruleset';
import { firstFree } from '../../editing/ids';
import type { Character, Item, LabyrinthEpisode, Scenario, Team } from '../../generated/labyrinth';
import { settleRules } from '../content/rules';
import { scenariosOf } from '../content/shelves';
import { gather } from '../set-up';
import { scenariosOn } from './layouts/capacity';

/** It asks nobody to pick anything, and gives all the same chances. */
const MODE = 'random-equal';

/** A thing of one of the episode's lists. */
export interface Focus {
  list: string;
  index: number;
}

export interface Trial {
  setup: Omit<Setup, 'seed'>;
  /** The draft, with a scenario more if none of its own would do. */
  episode: LabyrinthEpisode;
}

function playing(episode: LabyrinthEpisode, { id }: Scenario, more?: Partial<Setup>): Trial {
  return { episode, setup: { episode: episode.id, scenario: id, mode: MODE, ...more } };
}

function improvising(episode: LabyrinthEpisode, scenario: Omit<Scenario, 'id'>): Trial {
  const known = scenariosOf(episode);
  const added = { ...scenario, id: firstFree('playtest', (id) => known.some((each) => each.id === id)) };
  return playing({ ...episode, scenarios: [...known, added] }, added);
}

function withPair(episode: LabyrinthEpisode, scenario: Scenario, id: string, lookUp: EpisodeLookup): Trial {
  const trial = playing(episode, scenario);
  const { pairs = [], fixtures = [] } = scenario;
  if (pairs.includes(id) || fixtures.some(({ pair }) => pair === id)) return trial;
  const { wanted } = gather({ ...trial.setup, seed: 0 }, lookUp).supplies.pair;
  return playing(episode, scenario, { choices: { pairs: [id, ...pairs].slice(0, wanted) } });
}

function withCard(
  episode: LabyrinthEpisode,
  scenario: Scenario,
  list: keyof Team,
  { id }: Character | Item,
): Trial {
  const size = settleRules(episode.rules, scenario.rules)[list];
  const isFixed = (card: string): boolean => scenario.fixtures?.some(({ token }) => token === card) ?? false;
  const teams = (scenario.teams?.length ? scenario.teams : [{} as Team]).map((team) => {
    const given = team[list] ?? [];
    const kept = given.toSorted((a, b) => Number(isFixed(b)) - Number(isFixed(a)));
    return given.includes(id) ? team : { ...team, [list]: [id, ...kept].slice(0, size) };
  });
  return playing(episode, scenario, { choices: { teams } });
}

/** `preferred` is the index of the scenario to play, unless it cannot show what is in focus. */
export function trialOf(
  episode: LabyrinthEpisode,
  { list, index }: Focus,
  preferred: number,
  lookUp: EpisodeLookup,
): Trial {
  const scenarios = scenariosOf(episode);
  const usual = scenarios[preferred] ?? scenarios[0];
  const suiting = (suits: (scenario: Scenario) => unknown): Scenario | undefined =>
    [usual, ...scenarios].find(suits);
  if (index < 0) return playing(episode, usual);

  switch (list) {
    case 'pairs':
      return withPair(episode, usual, episode.pairs[index].id, lookUp);
    case 'layouts': {
      const layout = episode.layouts[index];
      const scenario = suiting((each) => scenariosOn(episode, layout).some(({ id }) => id === each.id));
      return scenario
        ? playing(episode, scenario)
        : improvising(episode, { name: layout.name, layout: layout.id });
    }
    case 'boxes':
      return playing(episode, suiting(({ teams, pairs }) => !teams?.length && !pairs?.length) ?? usual, {
        mode: 'stand-alone',
        rules: { box: episode.boxes![index].id },
      });
    case 'characters':
    case 'objects': {
      const card = episode[list][index];
      if (!card.neutral) {
        const hasRoom = ({ rules, banned }: Scenario): boolean =>
          settleRules(episode.rules, rules)[list] > 0 && !banned?.includes(card.id);
        return withCard(episode, suiting(hasRoom) ?? usual, list, card);
      }
      const isGrail = card.traits?.some(({ type }) => type === 'grail');
      const holed = episode.layouts.filter(({ hole }) => hole).map(({ id }) => id);
      const home = suiting(({ layout, fixtures }) =>
        isGrail ? holed.includes(layout) : fixtures?.some(({ token }) => token === card.id),
      );
      if (home || isGrail) return playing(episode, home ?? usual);
      return improvising(episode, {
        ...usual,
        fixtures: [...(usual.fixtures ?? []), { place: 1, token: card.id }],
      });
    }
    default:
      return playing(episode, usual);
  }
}
