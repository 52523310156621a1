// How far each game's tutorial has got. This is all that a tutorial ever writes: it leaves no save.
import type { TutorialProgress } from '../../engine/generated/settings';
import { prefer, preferences } from '../shell/preferences.svelte';

export function progressOf(ruleset: string): TutorialProgress {
  return preferences().tutorials?.[ruleset] ?? {};
}

export function noteProgress(ruleset: string, change: TutorialProgress): Promise<void> {
  const tutorials = { ...preferences().tutorials, [ruleset]: { ...progressOf(ruleset), ...change } };
  return prefer({ tutorials });
}
