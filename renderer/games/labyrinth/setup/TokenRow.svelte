<!-- @component Some of a team, as small tokens that tell their names when pointed at. -->
<script lang="ts">
  import type { Card } from '../../../../engine/labyrinth/content/cards';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import TokenFace from '../cards/TokenFace.svelte';
  import type { Livery } from '../looks';

  interface Props {
    label: string;
    /** One that is missing lies face down. */
    cards: readonly (Card | undefined)[];
    livery?: Livery;
    /** So many are still to come. */
    gaps?: number;
  }

  const { label, cards, livery, gaps = 0 }: Props = $props();
</script>

<ul aria-label={label}>
  {#each cards as card, index (index)}
    {const name = $derived(card?.name ?? 'A secret')}
    <li aria-label={name} {@attach tooltip(name)}><TokenFace {card} {livery} /></li>
  {/each}
  {#each { length: gaps }, index (index)}<li class="gap" aria-hidden="true"></li>{/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.12em;
    font-size: 1.55rem;
  }

  li {
    display: flex;
    width: 1em;
    height: 1em;
  }

  .gap {
    border: 1px dashed #6b5438;
    border-radius: 50%;
    scale: 0.85;
  }
</style>
