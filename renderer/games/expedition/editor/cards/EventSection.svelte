<script lang="ts">
  import ThingList from '../../../../editor/ThingList.svelte';
  import { useEditor } from '../../../../editor/context';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import Workbench from '../../../../editor/Workbench.svelte';

  const { place } = useEditor();
</script>

<Workbench>
  {#snippet left()}<ThingList list="events" />{/snippet}
  {#snippet inspector()}{#if place.indexIn('events') >= 0}<NameField
        list="events"
        index={place.indexIn('events')}
      />{/if}{/snippet}
  <div></div>
</Workbench>
