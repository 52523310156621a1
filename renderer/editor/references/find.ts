import { lookUpIn } from '../../../engine/core/ruleset';
import { type Referent, resolve, type Shelved } from '../../../engine/core/toolkit/references';
import type { Editor } from '../editor.svelte';

/** Looks in this episode, and in those of the library. */
export function find<Shelf extends string, Content extends Shelved<Shelf>>(
  { episode, file }: Pick<Editor, 'file'> & { episode: Content },
  shelf: Shelf,
  reference: string,
): Referent<Content, Content[Shelf][number]> | undefined {
  return resolve(episode, shelf, reference, lookUpIn(file.library));
}
