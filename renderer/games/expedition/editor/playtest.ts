import { lookUpIn, type Setup } from '../../../../engine/core/ruleset';
import { scenariosOf } from '../../../../engine/expedition/content/scenarios';
import { changesFor, isPlayedOn, scenarioFor } from '../../../../engine/expedition/editing/map/position';
import { layTable } from '../../../../engine/expedition/set-up';
import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
import type { Playtest } from '../../../editor/editor-module';
import type { Editor } from '../../../editor/editor.svelte';
import { notify } from '../../../shell/messages/notices.svelte';
import { positionsOf } from './map/positions.svelte';

/** The map that is open; anywhere else, the scenario that was open last. */
function whatToPlay({ episode, place }: Editor<ExpeditionEpisode>): Pick<Setup, 'scenario' | 'choices'> {
  const chosen = place.indexIn('scenarios');
  if (place.section.id !== 'maps' && chosen >= 0) return { scenario: scenariosOf(episode)[chosen].id };
  const map = episode.maps[place.indexIn('maps')];
  const scenario = scenarioFor(episode, map, chosen);
  return { scenario: scenario.id, ...(!isPlayedOn(episode, scenario, map) && { choices: { map: map.id } }) };
}

export function playtestOf(editor: Editor<ExpeditionEpisode>, seed: number): Playtest {
  const { episode, file } = editor;
  const setup: Setup = { episode: episode.id, mode: 'solo', seed, ...whatToPlay(editor) };
  const table = layTable(setup, lookUpIn([episode, ...file.library]));
  const changes = episode.maps.includes(table.map)
    ? changesFor(table, positionsOf(editor).on(table.map))
    : [];
  if (changes.length > 0) notify(`Starting from the position that is set up on “${table.map.name}”.`);
  return { setup, changes };
}
