<script lang="ts">
  import type { Item } from '../../../../../engine/generated/labyrinth';
  import { traitName } from '../../../../../engine/labyrinth/text/trait-text';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import CheckField from '../../../../editor/fields/CheckField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import ReferenceField from '../../../../editor/references/ReferenceField.svelte';
  import TokenSection from './TokenSection.svelte';
</script>

<TokenSection
  kind="object"
  about="Objects lie hidden in the rooms. Each gives its traits to whoever carries it."
  detail={({ traits = [] }: Item) => [...new Set(traits.map(traitName))].join(', ') || 'No traits yet'}
>
  {#snippet fields(path)}
    <FieldGroup columns={2}>
      <NumberField path="{path}/copies" label="Copies for each colour" />
      <ReferenceField path="{path}/onlyFor" label="Who can use it" shelves={['characters']} unset="Anyone" />
    </FieldGroup>
    <FieldGroup columns={3}>
      <CheckField path="{path}/once" label="One use" hint="Then it is gone." />
      <CheckField path="{path}/magic" label="Magic" hint="Can be foiled." />
      <CheckField path="{path}/scroll" label="Scroll" hint="For casters only." />
    </FieldGroup>
    <ProblemNotes paths={[`${path}/once`]} />
  {/snippet}
</TokenSection>
