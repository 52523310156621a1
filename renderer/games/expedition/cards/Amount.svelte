<!-- @component A number with the emblem of its resource. -->
<script lang="ts">
  import type { Resource } from '../../../../engine/expedition/state';
  import Icon from '../../../ui/Icon.svelte';
  import { RESOURCE_LOOKS } from '../looks';

  interface Props {
    resource: Resource;
    value: number;
    most?: number;
    onPaper?: boolean;
  }

  const { resource, value, most, onPaper = false }: Props = $props();

  const look = $derived(RESOURCE_LOOKS[resource]);
</script>

<span class="amount" role="img" aria-label="{resource} {value}{most === undefined ? '' : ` of ${most}`}">
  <span class="emblem" style:--tint={onPaper ? look.ink : look.colour}><Icon name={look.emblem} /></span>
  {#key value}<b>{value}</b>{/key}{#if most !== undefined}<small>/{most}</small>{/if}
</span>

<style>
  .amount {
    display: inline-flex;
    align-items: baseline;
    font-family: var(--plain);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
  }

  .emblem {
    margin-right: 0.22em;
    color: var(--line-art, var(--tint));
  }

  b {
    display: inline-block;
    animation: swell 0.35s;
  }

  small {
    font-size: 0.82em;
    opacity: 0.7;
  }

  @keyframes swell {
    from {
      scale: 1.5;
    }
  }
</style>
