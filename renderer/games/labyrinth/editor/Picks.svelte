<!-- @component A list of pairs, characters or objects that an author picks. -->
<script lang="ts">
  import { nameOf } from '../../../../engine/editing/things';
  import type { Character, Item, LabyrinthEpisode, Pair } from '../../../../engine/generated/labyrinth';
  import { useEditor } from '../../../editor/context';
  import { find } from '../../../editor/references/find';
  import ReferenceList from '../../../editor/references/ReferenceList.svelte';
  import ShelfOptions from '../../../editor/references/ShelfOptions.svelte';
  import TokenFace from '../cards/TokenFace.svelte';
  import PairPicture from './PairPicture.svelte';

  interface Props {
    path: string;
    shelves: readonly ('pairs' | 'characters' | 'objects')[];
    title: string;
    add: string;
    usual?: string;
    /** How many there may be, to show beside how many there are. */
    wanted?: number;
    /** What applies until the author changes it. */
    fallback?: readonly string[];
    /** Whether cards that are never part of a team are offered. */
    takesNeutrals?: boolean;
    /** Whether each entry is one token, so that an object can be picked once for each of its copies. */
    takesCopies?: boolean;
  }

  const { path, shelves, wanted, fallback = [], takesNeutrals, takesCopies, ...words }: Props = $props();

  const editor = useEditor<LabyrinthEpisode>();

  const members = $derived(
    ((editor.get(path) ?? fallback) as string[]).map((reference) => {
      const shelf = shelves.find((each) => find(editor, each, reference));
      const found = shelf && find(editor, shelf, reference);
      const detail = found && found.episode !== editor.episode ? `From ${found.episode.title}` : undefined;
      return { reference, shelf, found, detail, name: found && nameOf(found.content) };
    }),
  );
  const tally = $derived(
    wanted === undefined ? String(members.length || '') : `${members.length} of ${wanted}`,
  );

  function omits(reference: string, thing: Pair | Character | Item): boolean {
    const { neutral = false, copies = 1 } = thing as Item;
    const taken = members.filter(({ found }) => found?.id === reference).length;
    return (neutral && !takesNeutrals) || taken >= (takesCopies ? copies : 1);
  }
</script>

<ReferenceList {path} {...words} {members} {tally} mayBeEmpty={fallback.length > 0}>
  {#snippet picture({ shelf, found })}
    {#if shelf === 'pairs'}
      <PairPicture pair={found!.content as Pair} twins={1} />
    {:else}
      <TokenFace card={{ kind: shelf === 'objects' ? 'object' : 'character', content: found!.content }} />
    {/if}
  {/snippet}
  {#snippet options()}<ShelfOptions {shelves} {omits} />{/snippet}
</ReferenceList>
