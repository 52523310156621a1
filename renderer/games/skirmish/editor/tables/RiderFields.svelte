<!-- @component What a weapon or an enchantment adds to a hit. -->
<script lang="ts">
  import { AFTER_A_HIT } from '../../../../../engine/skirmish/checks/ability-faults';
  import { AFTERMATHS } from '../../../../../engine/skirmish/editing/abilities/effects';
  import Branch from '../../../../editor/cards/Branch.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import ClauseList from '../abilities/ClauseList.svelte';
  import RowField from './RowField.svelte';

  const { path }: { path: string } = $props();
</script>

<RowField {path} field="features" unset="None" />
<FieldGroup title="When it hits">
  <FieldGroup columns={2}>
    <RowField {path} field="critPow" label="More Pow if critical" />
    <RowField {path} field="critInjury" label="More injuries if critical" />
  </FieldGroup>
  <div>
    {#each Object.entries(AFTERMATHS) as [outcome, title] (outcome)}
      <Branch {title} {outcome}>
        <ClauseList path="{path}/{outcome}" label={title} settings={[AFTER_A_HIT]} />
      </Branch>
    {/each}
  </div>
</FieldGroup>
