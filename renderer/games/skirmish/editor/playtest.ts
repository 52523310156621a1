import type { SkirmishEpisode } from '../../../../engine/generated/skirmish';
import { trialOf } from '../../../../engine/skirmish/editing/playtest';
import type { Playtest } from '../../../editor/editor-module';
import type { Editor } from '../../../editor/editor.svelte';
import { notify } from '../../../shell/messages/notices.svelte';
import { isSettingUp } from '../seating';

export function playtestOf({ episode: draft, place }: Editor<SkirmishEpisode>, seed: number): Playtest {
  const list = place.section.id;
  const { episode, setup, note } = trialOf(
    draft,
    { list, index: place.indexIn(list) },
    place.indexIn('scenarios'),
    seed,
  );
  if (note) notify(note);
  // Whoever tries a row of a table wants to say where its bearer starts.
  return { episode, setup, changes: [], opening: place.section.group ? {} : { fillInWhile: isSettingUp } };
}
