import { createContext } from 'svelte';
import type { Episode } from '../../engine/core/ruleset';
import type { Editor } from './editor.svelte';

const [getEditor, provideEditor] = createContext<Editor>();

export { provideEditor };

/** Call while a component inside the editor starts. A game's components name their own kind of episode. */
export function useEditor<Content extends Episode = Episode>(): Editor<Content> {
  return getEditor() as unknown as Editor<Content>;
}
