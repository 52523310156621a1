import { lookUpIn } from '../../../../engine/core/ruleset';
import type { LabyrinthEpisode, Rules } from '../../../../engine/generated/labyrinth';
import { trialOf } from '../../../../engine/labyrinth/editing/playtest';
import type { Playtest } from '../../../editor/editor-module';
import type { Editor } from '../../../editor/editor.svelte';
import { isSettingUp } from '../setup/stages';

/** The rules of the variant that is on show, if one is. */
export function openVariant(editor: Editor<LabyrinthEpisode>): { rules?: Rules } {
  return editor.remember('open-variant', () => ({}));
}

export function playtestOf(editor: Editor<LabyrinthEpisode>, seed: number): Playtest {
  const { episode: draft, place, file } = editor;
  const list = place.section.id;
  const focus = { list, index: place.indexIn(list) };
  const lookUp = lookUpIn([draft, ...file.library]);
  const { episode, setup } = trialOf(draft, focus, place.indexIn('scenarios'), lookUp);
  // Whoever tries a card wants to say where it starts.
  const triesCard = list === 'characters' || list === 'objects';
  return {
    episode,
    setup: { ...setup, seed, rules: { ...setup.rules, ...openVariant(editor).rules } },
    changes: [],
    opening: triesCard ? {} : { fillInWhile: isSettingUp },
  };
}
