<script lang="ts">
  import { signed } from '../../../../../engine/core/words';
  import { championCard } from '../../../../../engine/expedition/content/unit-cards';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import UnitSection from './UnitSection.svelte';
</script>

<UnitSection
  owner="champion"
  about="Champions are the heroes whom the players lead. Each has a talent or two, abilities to learn and items to buy."
  cardOf={championCard}
  detail={({ health, skill }) => `Health ${health}, skill ${signed(skill)}`}
>
  {#snippet numbers(path)}
    <FieldGroup columns={4}>
      <NumberField path="{path}/health" label="Health" />
      <NumberField path="{path}/energy" label="Energy" />
      <NumberField path="{path}/skill" label="Skill" />
      <NumberField path="{path}/damage" label="Damage" />
    </FieldGroup>
  {/snippet}
</UnitSection>
