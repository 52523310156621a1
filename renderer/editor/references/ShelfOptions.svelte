<!-- @component The options of a select: the things of a list, of this episode and then of each in the library. -->
<script lang="ts" generics="Entry extends Thing">
  import type { Thing } from '../../../engine/editing/authoring';
  import { nameOf, thingsIn } from '../../../engine/editing/things';
  import { useEditor } from '../context';

  interface Props {
    shelf: string;
    /** Whether a thing is left out. */
    omits?: (reference: string, thing: Entry) => boolean;
    label?: (thing: Entry) => string;
    /** Tells the groups from those of another shelf in the same select. */
    prefix?: string;
  }

  const { shelf, omits, label = nameOf, prefix = '' }: Props = $props();

  const editor = useEditor();

  const home = $derived(editor.episode);
  const others = $derived(
    editor.file.library.filter(({ id, ruleset }) => id !== home.id && ruleset === home.ruleset),
  );
</script>

{#each [home, ...others] as episode, index (index)}
  {const offered = $derived(
    (thingsIn(episode, shelf) as Entry[])
      .map((thing) => ({ thing, reference: episode === home ? thing.id : `${episode.id}/${thing.id}` }))
      .filter(({ thing, reference }) => !omits?.(reference, thing)),
  )}
  {#if offered.length > 0}
    <optgroup label={prefix + (episode === home ? 'This episode' : episode.title)}>
      {#each offered as { thing, reference }, place (place)}<option value={reference}>
          {label(thing)}
        </option>{/each}
    </optgroup>
  {/if}
{/each}
