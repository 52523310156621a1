<!-- @component Stands in for a section that has nothing yet, and says how to begin. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';

  const {
    emblem,
    title,
    text,
    children,
  }: { emblem: string; title: string; text: string; children: Snippet } = $props();
</script>

<div class="empty">
  <span class="emblem"><Icon name={emblem} /></span>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  <div class="buttons">{@render children()}</div>
</div>

<style>
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.6rem;
    padding: 1rem;
    text-align: center;
  }

  .emblem {
    color: #8a6f44;
    font-size: 4.5rem;
  }

  p {
    max-width: 27rem;
    font: 1.1rem/1.3 var(--book);
  }

  .buttons {
    display: flex;
    gap: 0.5rem;
    margin-top: 0.5rem;
  }
</style>
