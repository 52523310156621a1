import type { Trial } from '../../../../engine/balance/playing';
import { cellNamed } from '../../../../engine/core/grid';
import { pointer } from '../../../../engine/core/problems';
import { type EpisodeLookup, lookUpIn } from '../../../../engine/core/ruleset';
import { resolve } from '../../../../engine/core/toolkit/references';
import { scenariosOf } from '../../../../engine/expedition/content/scenarios';
import { layTable } from '../../../../engine/expedition/set-up';
import { OUTCOME_NAMES } from '../../../../engine/expedition/text/log';
import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
import type { Ground, LabModule, Muster } from '../../../lab/lab-module';
import { ownerOfMap, terrainOf } from '../art/terrain-of';
import { TOKEN_LOOKS } from '../looks';
import { MOST_CHAMPIONS } from '../setup/draft.svelte';
import { MODE_NAMES } from '../wording';

function groundOf({ setup, content }: Trial): Ground {
  const { episode, scenario, map } = layTable(setup, lookUpIn(content));
  const terrain = terrainOf(map, ownerOfMap(scenario.map, episode.id));
  const index = episode.maps.indexOf(map);
  return {
    name: map.name,
    terrain,
    markers: (map.tokens ?? []).map(({ at, kind }) => ({
      cell: cellNamed(terrain.grid, at),
      ...TOKEN_LOOKS[kind],
    })),
    path: index < 0 ? undefined : pointer('/maps', index),
  };
}

function musterOf(episode: ExpeditionEpisode, scenario: string, lookUp: EpisodeLookup): Muster {
  const printed = scenariosOf(episode).find(({ id }) => id === scenario)?.party ?? [];
  const usual = printed.flatMap((reference) => resolve(episode, 'champions', reference, lookUp) ?? []);
  const guests = usual.filter((found) => found.episode !== episode);
  return {
    candidates: [...episode.champions, ...guests.map(({ id, content }) => ({ id, name: content.name }))],
    usual: usual.map(({ id }) => id),
    most: MOST_CHAMPIONS,
    choicesFor: (party) => ({ party }),
  };
}

export const EXPEDITION_LAB: LabModule = {
  // To a bot, co-op is solo.
  modes: (['solo', 'versus'] as const).map((value) => ({ value, label: MODE_NAMES[value] })),
  outcomes: {
    victory: { label: OUTCOME_NAMES.victory, colour: '#93cf7c' },
    partial: { label: OUTCOME_NAMES.partial, colour: '#f0d58a' },
    defeat: { label: OUTCOME_NAMES.defeat, colour: '#d4574a' },
    timeout: { label: OUTCOME_NAMES.timeout, colour: '#7fa6d6' },
  },
  groundOf,
  musterOf,
};
