<!-- @component A talent, an ability or an item, as its card prints it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Power } from '../../../../engine/expedition/content/unit-cards';
  import { powerText } from '../../../../engine/expedition/text/power-text';
  import Icon from '../../../ui/Icon.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { powerEmblem } from '../looks';

  interface Props {
    power: Power;
    side: 'champion' | 'enemy';
    owned?: boolean;
    /** Prints the flavour text, where otherwise it shows on pointing. */
    roomy?: boolean;
    /** Stands at the end of the name's line. */
    children?: Snippet;
  }

  const { power, side, owned = false, roomy = false, children }: Props = $props();

  const flavour = $derived(
    tooltip(power.flavour && !roomy ? { lines: [], aside: power.flavour } : undefined),
  );
</script>

<li class={{ owned }}>
  <span class="emblem" {@attach flavour}><Icon name={powerEmblem(power)} /></span>
  <div class="name">
    <h4 {@attach flavour}>{power.name}</h4>
    {@render children?.()}
  </div>
  <p>
    {powerText(power, side)}
    {#if roomy && power.flavour}<em>{power.flavour}</em>{/if}
  </p>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    column-gap: 0.5em;
    padding: 0.2em 0.55em;
  }

  .emblem {
    display: flex;
    grid-row: span 2;
    align-self: center;
    padding: 0.2em;
    border: 1px solid #a98c58;
    border-radius: 50%;
    color: var(--ink-soft);
    font-size: 1.45em;
  }

  .owned .emblem {
    border-color: var(--line-art, transparent);
    background: var(--bare, var(--colour));
    color: var(--line-art, #fbf1d8);
  }

  .name {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
  }

  h4 {
    min-width: 0;
  }

  p {
    font-size: 0.88em;
    font-variant-numeric: lining-nums;
    line-height: 1.1;
  }

  em {
    display: block;
    margin-top: 0.15em;
    color: var(--ink-soft);
  }
</style>
