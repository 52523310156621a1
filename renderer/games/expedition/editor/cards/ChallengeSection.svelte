<script lang="ts">
  import ThingList from '../../../../editor/ThingList.svelte';
  import { useEditor } from '../../../../editor/context';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import Workbench from '../../../../editor/Workbench.svelte';

  const { place } = useEditor();
</script>

<Workbench>
  {#snippet left()}<ThingList list="challenges" />{/snippet}
  {#snippet inspector()}{#if place.indexIn('challenges') >= 0}<NameField
        list="challenges"
        index={place.indexIn('challenges')}
      />{/if}{/snippet}
  <div></div>
</Workbench>
