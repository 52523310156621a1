<script lang="ts">
  import ThingList from '../../../../editor/ThingList.svelte';
  import { useEditor } from '../../../../editor/context';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import Workbench from '../../../../editor/Workbench.svelte';

  const { place } = useEditor();
</script>

<Workbench>
  {#snippet left()}<ThingList list="scenarios" />{/snippet}
  {#snippet inspector()}{#if place.indexIn('scenarios') >= 0}<NameField
        list="scenarios"
        index={place.indexIn('scenarios')}
      />{/if}{/snippet}
  <div></div>
</Workbench>
