<!-- @component The options of a select: the things of some lists, of this episode and then of each in the library. -->
<script lang="ts" generics="Entry extends Thing">
  import type { Thing } from '../../../engine/editing/authoring';
  import { nameOf, thingsIn } from '../../../engine/editing/things';
  import { useEditor } from '../context';

  interface Props {
    shelves: readonly string[];
    /** Whether a thing is left out. */
    omits?: (reference: string, thing: Entry) => boolean;
    label?: (thing: Entry) => string;
  }

  const { shelves, omits, label = nameOf }: Props = $props();

  const editor = useEditor();

  const home = $derived(editor.episode);
  const others = $derived(
    editor.file.library.filter(({ id, ruleset }) => id !== home.id && ruleset === home.ruleset),
  );
</script>

{#each [home, ...others] as episode, index (index)}
  {const from = $derived(episode === home ? 'This episode' : episode.title)}
  {#each shelves as shelf (shelf)}
    {const offered = $derived(
      (thingsIn(episode, shelf) as Entry[])
        .map((thing) => ({ thing, reference: episode === home ? thing.id : `${episode.id}/${thing.id}` }))
        .filter(({ thing, reference }) => !omits?.(reference, thing)),
    )}
    {#if offered.length > 0}
      <optgroup label={shelves.length > 1 ? `${from}: ${shelf}` : from}>
        {#each offered as { thing, reference }, place (place)}<option value={reference}>
            {label(thing)}
          </option>{/each}
      </optgroup>
    {/if}
  {/each}
{/each}
