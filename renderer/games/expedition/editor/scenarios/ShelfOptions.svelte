<!-- @component The options of a select: maps or pieces, under the episodes that they come from. -->
<script lang="ts">
  import { nameOf } from '../../../../../engine/editing/things';
  import type { Shelf } from '../../../../../engine/expedition/content/scenarios';
  import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import { offersOf } from './shelves';

  const { shelf, except = [] }: { shelf: Shelf; except?: string[] } = $props();

  const editor = useEditor<ExpeditionEpisode>();
</script>

{#each offersOf(editor, shelf) as { from, things }, index (index)}
  {const left = $derived(things.filter(({ id }) => !except.includes(id)))}
  {#if left.length > 0}
    <optgroup label={from}>
      {#each left as { id, content }, place (place)}
        <option value={id}>{nameOf(content)}{'tier' in content ? ` (${content.tier})` : ''}</option>
      {/each}
    </optgroup>
  {/if}
{/each}
