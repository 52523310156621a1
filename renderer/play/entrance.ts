// What the shell loads when a game is first played.
import type { Screen } from '../shell/navigation.svelte';
import type { PlayController } from './controller.svelte';
import PlayScreen from './PlayScreen.svelte';

export { beginGame, beginLesson, resumeGame } from './starting';

export function screenOf(controller: PlayController): Screen {
  return { kind: 'play', controller, View: PlayScreen };
}
