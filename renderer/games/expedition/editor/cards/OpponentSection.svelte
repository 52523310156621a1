<script lang="ts">
  import { capitalised } from '../../../../../engine/core/words';
  import { opponentCard } from '../../../../../engine/expedition/content/unit-cards';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import UnitSection from './UnitSection.svelte';
</script>

<UnitSection
  owner="opponent"
  about="Opponents hunt the champions. A scenario wants an easy, a medium and a hard one."
  cardOf={opponentCard}
  detail={({ tier, rating }) => `${capitalised(tier)}, rating ${rating}`}
>
  {#snippet numbers(path)}
    <FieldGroup columns={4}>
      <NumberField path="{path}/health" label="Health" />
      <NumberField path="{path}/dice" label="Dice" hint="To move with" />
      <NumberField path="{path}/rating" label="Rating" hint="To hit it" />
      <NumberField path="{path}/damage" label="Damage" />
    </FieldGroup>
    <FieldGroup columns={3}>
      <ChoiceField path="{path}/tier" label="Tier" />
      <NumberField path="{path}/reward/gold" label="Reward: gold" fallback={0} />
      <NumberField path="{path}/reward/experience" label="Reward: experience" fallback={0} />
    </FieldGroup>
  {/snippet}
</UnitSection>
