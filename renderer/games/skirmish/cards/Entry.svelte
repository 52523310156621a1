<!-- @component One paragraph of a card's rules. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import type { Entry } from './entries';

  const { emblem, name, usage, text }: Entry = $props();
</script>

<p>
  <Icon name={emblem} />
  <span>
    <b>{name}</b>{#if usage}&nbsp;<i>({usage})</i>{/if}{#if text}<b>.</b> {text}{/if}
  </span>
</p>

<style>
  p {
    display: flex;
    gap: 0.35em;
  }

  p :global(.icon) {
    color: var(--line-art, color-mix(in srgb, var(--colour) 80%, black));
    font-size: 1.15em;
  }

  span {
    min-width: 0;
  }
</style>
