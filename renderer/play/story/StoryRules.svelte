<!-- @component On a game's first page: its rules in brief, and under them who plays. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';

  const { rules, children }: { rules: { emblem: string; text: string }[]; children: Snippet } = $props();
</script>

<ul aria-label="The rules of this game">
  {#each rules as { emblem, text } (text)}
    <li><Icon name={emblem} /><span>{text}</span></li>
  {/each}
</ul>
<p>{@render children()}</p>

<style>
  ul {
    display: grid;
    gap: 0.35rem;
    padding: 0.55rem 0.8rem;
    border-radius: 0.4rem;
    background: #c9ae7450;
    font-size: 0.98rem;
    line-height: 1.15;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  li :global(.icon) {
    color: #6e2a1c;
    font-size: 1.4rem;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.1rem;
    font-size: 0.98rem;
  }
</style>
