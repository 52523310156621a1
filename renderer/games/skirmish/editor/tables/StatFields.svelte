<!-- @component The ten stats of a race, or what something adds to them. -->
<script lang="ts">
  import { STATS } from '../../../../../engine/skirmish/content/vocabulary';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import RowField from './RowField.svelte';

  const { path, title, folded }: { path: string; title: string; folded?: boolean } = $props();
</script>

<FieldGroup {title} columns={5} {folded}>
  {#each STATS as field (field)}<RowField {path} {field} />{/each}
</FieldGroup>
