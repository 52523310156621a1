import { scenariosOf } from '../../../../engine/expedition/content/scenarios';
import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
import type { Playtest } from '../../../editor/editor-module';
import type { Editor } from '../../../editor/editor.svelte';

export function playtestOf({ episode, place }: Editor<ExpeditionEpisode>, seed: number): Playtest {
  const scenario = scenariosOf(episode)[Math.max(0, place.indexIn('scenarios'))];
  return { setup: { episode: episode.id, scenario: scenario.id, mode: 'solo', seed }, changes: [] };
}
