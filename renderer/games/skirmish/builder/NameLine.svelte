<!-- @component The emblem and the name of a battlegroup or a character, both to be changed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { LONGEST_NAME } from './bench.svelte';

  interface Props {
    /** Such as "Character’s". */
    owner: string;
    name: string;
    emblem: string;
    onname: (name: string) => void;
    onemblem: (emblem: string) => void;
    /** Draws the emblem. */
    children: Snippet;
  }

  const { owner, name, emblem, onname, onemblem, children }: Props = $props();

  let isPicking = $state(false);

  function pick(picked: string): void {
    isPicking = false;
    onemblem(picked);
  }
</script>

<div class="line">
  <button
    aria-label="{owner} emblem"
    onclick={() => (isPicking = true)}
    {@attach tooltip('Choose an emblem')}
  >
    {@render children()}
  </button>
  <!-- A name cannot be empty, so an emptied field goes back to the last one. -->
  <input
    aria-label="{owner} name"
    maxlength={LONGEST_NAME}
    spellcheck="false"
    value={name}
    oninput={({ currentTarget: { value } }) => value.trim() && onname(value)}
    onblur={({ currentTarget }) => (currentTarget.value = name)}
  />
</div>
{#if isPicking}
  {#await import('../../../editor/pictures/EmblemPicker.svelte') then { default: EmblemPicker }}
    <EmblemPicker chosen={emblem} subject={name} onpick={pick} onclose={() => (isPicking = false)} />
  {/await}
{/if}

<style>
  .line {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
  }

  button {
    display: flex;
    border-radius: 50%;
    color: var(--brass);
    font-size: 2.5rem;
  }

  button:hover {
    filter: brightness(1.25);
  }

  input {
    flex: 1;
    width: 0;
    color: var(--brass-bright);
    font: 700 1.15rem var(--display);
  }
</style>
