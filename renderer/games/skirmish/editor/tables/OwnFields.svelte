<!-- @component The fields in which the tables differ. -->
<script lang="ts">
  import type { Race } from '../../../../../engine/generated/skirmish';
  import type { Row, TableName } from '../../../../../engine/skirmish/content/tables';
  import { AREA } from '../../../../../engine/skirmish/editing/abilities/effects';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import AbilityFields from '../abilities/AbilityFields.svelte';
  import Details from '../abilities/Details.svelte';
  import PriceAdvice from './PriceAdvice.svelte';
  import RiderFields from './RiderFields.svelte';
  import RowField from './RowField.svelte';
  import StatFields from './StatFields.svelte';

  const { table, row, path }: { table: TableName; row: Row; path: string } = $props();
</script>

{#snippet gifts()}
  <RowField {path} field="traits" label="Traits that it gives" unset="None" />
  <StatFields
    path="{path}/bonus"
    title="Added to its bearer"
    folded={table === 'weapons' ? true : undefined}
  />
{/snippet}

{#if 'triggers' in row && (table === 'skills' || table === 'traits')}
  <AbilityFields {path} ability={row} />
{:else if table === 'races'}
  <StatFields {path} title="Stats" />
  <div class="pair">
    <RowField {path} field="reach" label="More reach" />
    <RowField {path} field="traits" unset="None" />
  </div>
  <PriceAdvice {path} race={row as Race} />
{:else if table === 'tarot'}
  <FieldGroup title="The card" columns={4}>
    <RowField {path} field="suit" />
    <RowField {path} field="rank" hint="An Ace is 11" />
    <RowField {path} field="slots" label="Skill slots" />
    <RowField {path} field="limit" label="One for each" hint="points of limit" unset="any" />
  </FieldGroup>
  <StatFields {path} title="Added to the race" />
{:else if table === 'weapons'}
  <FieldGroup title="Its attack" columns={5}>
    {#each ['endurance', 'att', 'pow', 'reach', 'hands'] as field (field)}<RowField {path} {field} />{/each}
  </FieldGroup>
  <FieldGroup columns={2}>
    <RowField {path} field="damage" />
    <RowField {path} field="ranged" hint="It may shoot beyond its reach." />
  </FieldGroup>
  <RiderFields {path} />
  {@render gifts()}
{:else if table === 'enchantments'}
  <FieldGroup title="Added to its weapon" columns={4}>
    {#each ['att', 'pow', 'meleeReach', 'rangedReach'] as field (field)}<RowField {path} {field} />{/each}
  </FieldGroup>
  <FieldGroup columns={2}>
    <RowField {path} field="damage" unset="The weapon’s" />
    <RowField {path} field="excludes" label="Not for a weapon with" />
  </FieldGroup>
  <div><Details {path} details={{ area: { ...AREA, sentence: `It attacks ${AREA.sentence}` } }} /></div>
  <RiderFields {path} />
{:else if table === 'armours'}
  <FieldGroup title="Added to its wearer" columns={3}>
    <RowField {path} field="def" />
    <RowField {path} field="armor" />
    <RowField {path} field="weight" hint="It changes no rule." unset="None" />
  </FieldGroup>
{:else}
  {#if table === 'accessories'}<FieldGroup columns={4}><RowField {path} field="hands" /></FieldGroup>{/if}
  {@render gifts()}
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem;
  }
</style>
