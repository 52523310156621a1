<script lang="ts">
  import type { Character } from '../../../../../engine/generated/labyrinth';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import TokenSection from './TokenSection.svelte';
</script>

<TokenSection
  kind="character"
  about="Characters make up the teams. Each has a speed, a strength, and a trait or two that make it special."
  detail={({ speed, strength }: Character) => `Speed ${speed}, strength ${strength}`}
>
  {#snippet fields(path)}
    <FieldGroup columns={2}>
      <NumberField path="{path}/speed" label="Speed" hint="The steps of one move." />
      <NumberField path="{path}/strength" label="Strength" hint="Added to a combat card." />
    </FieldGroup>
  {/snippet}
</TokenSection>
