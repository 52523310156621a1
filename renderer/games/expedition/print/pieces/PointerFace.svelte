<!-- @component A marker that lies beside a card and points at the track on its edge. -->
<script lang="ts">
  import { capitalised } from '../../../../../engine/core/words';
  import type { Faces } from '../../../../../engine/expedition/print/pieces/faces';
  import type { DesignProps } from '../../../../print/print-module';
  import Icon from '../../../../ui/Icon.svelte';
  import { RESOURCE_LOOKS } from '../../looks';

  const { face }: DesignProps<Faces['pointer']> = $props();

  const { resource, minion } = $derived(face.content);
</script>

<div class={['pointer', resource]} style:--colour={RESOURCE_LOOKS[resource].ink}>
  <svg class="arrow" viewBox="0 0 72 72" aria-hidden="true"><path d="M6 10H44L69 36L44 62H6z" /></svg>
  <div class="label">
    <Icon name={RESOURCE_LOOKS[resource].emblem} />
    <span>{minion ? `Minion ${minion}` : capitalised(resource)}</span>
  </div>
</div>

<style>
  .pointer {
    position: absolute;
    inset: 0;
    background: var(--colour);
    color: var(--colour);
  }

  .arrow {
    position: absolute;
    inset: var(--bleed);
    width: 1in;
    height: 1in;
    fill: var(--paper);
    stroke: #e3c37e;
    stroke-linejoin: round;
  }

  .energy .arrow {
    scale: -1 1;
  }

  .label {
    position: absolute;
    inset: var(--bleed);
    display: grid;
    place-content: center;
    justify-items: center;
    padding: 0 11pt 0 0;
    font-size: 26pt;
  }

  .energy .label {
    padding: 0 0 0 11pt;
  }

  span {
    font: 700 8pt/1.2 var(--display);
    font-variant-numeric: lining-nums;
  }

  :global([data-ink='low']) .pointer {
    background: none;
    color: var(--ink);
  }

  :global([data-ink='low']) .arrow {
    fill: none;
    stroke: var(--ink);
  }

  :global([data-ink='low']) .label {
    outline: 0.35pt solid #b0b0b0;
    outline-offset: -0.35pt;
  }
</style>
