import { lookUpIn } from '../../../../engine/core/ruleset';
import type { LabyrinthEpisode, Rules } from '../../../../engine/generated/labyrinth';
import { trialOf } from '../../../../engine/labyrinth/editing/playtest';
import type { Playtest } from '../../../editor/editor-module';
import type { Editor } from '../../../editor/editor.svelte';

export function playtestOf(
  { episode: draft, place, file }: Editor<LabyrinthEpisode>,
  seed: number,
): Playtest {
  const list = place.section.id;
  const focus = { list, index: place.indexIn(list) };
  const { episode, setup } = trialOf(
    draft,
    focus,
    place.indexIn('scenarios'),
    lookUpIn([draft, ...file.library]),
  );
  return {
    episode,
    setup: { ...setup, seed, rules: { ...setup.rules, ...openVariant(editor).rules } },
    changes: [],
  };
}
