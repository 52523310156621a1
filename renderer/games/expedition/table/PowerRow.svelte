<!-- @component A unit's powers as a row of emblems: lit if it has them, and explained on pointing. -->
<script lang="ts">
  import type { Power, UnitCard } from '../../../../engine/expedition/content/unit-cards';
  import { CURRENCIES } from '../../../../engine/expedition/rules/buying';
  import { powerText } from '../../../../engine/expedition/text/power-text';
  import type { UnitView } from '../../../../engine/expedition/view';
  import Icon from '../../../ui/Icon.svelte';
  import { type Tip, tooltip } from '../../../ui/tooltip.svelte';
  import { powerEmblem } from '../looks';

  const { card, unit }: { card: UnitCard; unit: Pick<UnitView, 'powers' | 'spent'> } = $props();

  function explain(power: Power): Tip {
    const lines = [powerText(power, card.kind === 'champion' ? 'champion' : 'enemy')];
    if (unit.spent.includes(power.id)) lines.push('Used already.');
    if (!unit.powers.includes(power.id) && power.kind !== 'talent') {
      const when = power.kind === 'item' ? 'in a settlement or from a caravan' : 'at the start of a turn';
      lines.push(`Costs ${power.price} ${CURRENCIES[power.kind]}, ${when}.`);
    }
    return { title: power.name, lines, aside: power.flavour };
  }
</script>

<ul>
  {#each card.powers as power (power.id)}
    {const owned = $derived(unit.powers.includes(power.id))}
    <li
      class={[power.kind, { owned, spent: unit.spent.includes(power.id) }]}
      aria-label="{power.name}{owned ? '' : ' (not bought)'}"
      {@attach tooltip(() => explain(power))}
    >
      <Icon name={powerEmblem(power)} />
    </li>
  {/each}
</ul>

<style>
  ul {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
  }

  li {
    --tint: var(--brass-bright);
    display: grid;
    place-items: center;
    width: 1.55em;
    height: 1.55em;
    border: 1px dashed #5d4a35;
    border-radius: 50%;
    background: #00000030;
    color: #77654d;
    font-size: 1.1em;
    cursor: help;
  }

  .ability {
    --tint: var(--experience);
  }

  .item {
    --tint: var(--gold);
    border-radius: 0.3rem;
  }

  .owned {
    border: 1px solid var(--tint);
    background: color-mix(in srgb, var(--tint) 18%, #17110c);
    color: var(--tint);
  }

  .spent {
    opacity: 0.4;
  }
</style>
