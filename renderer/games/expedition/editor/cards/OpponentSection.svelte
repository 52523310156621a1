<script lang="ts">
  import ThingList from '../../../../editor/ThingList.svelte';
  import { useEditor } from '../../../../editor/context';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import Workbench from '../../../../editor/Workbench.svelte';

  const { place } = useEditor();
</script>

<Workbench>
  {#snippet left()}<ThingList list="opponents" />{/snippet}
  {#snippet inspector()}{#if place.indexIn('opponents') >= 0}<NameField
        list="opponents"
        index={place.indexIn('opponents')}
      />{/if}{/snippet}
  <div></div>
</Workbench>
