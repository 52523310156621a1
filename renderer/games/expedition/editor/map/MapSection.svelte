<script lang="ts">
  import ThingList from '../../../../editor/ThingList.svelte';
  import { useEditor } from '../../../../editor/context';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import Workbench from '../../../../editor/Workbench.svelte';

  const { place } = useEditor();
</script>

<Workbench>
  {#snippet left()}<ThingList list="maps" />{/snippet}
  {#snippet inspector()}{#if place.indexIn('maps') >= 0}<NameField
        list="maps"
        index={place.indexIn('maps')}
      />{/if}{/snippet}
  <div></div>
</Workbench>
