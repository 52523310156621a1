<script lang="ts">
  import ThingList from '../../../../editor/ThingList.svelte';
  import { useEditor } from '../../../../editor/context';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import Workbench from '../../../../editor/Workbench.svelte';

  const { place } = useEditor();
</script>

<Workbench>
  {#snippet left()}<ThingList list="champions" />{/snippet}
  {#snippet inspector()}{#if place.indexIn('champions') >= 0}<NameField
        list="champions"
        index={place.indexIn('champions')}
      />{/if}{/snippet}
  <div></div>
</Workbench>
