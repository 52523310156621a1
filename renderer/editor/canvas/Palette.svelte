<!-- @component The inks that the painting tools can put down, in groups. -->
<script lang="ts" generics="Swatch extends { label: string; about: string }">
  import type { Snippet } from 'svelte';
  import { tooltip } from '../../ui/tooltip.svelte';

  interface Props {
    groups: readonly { title: string; swatches: readonly Swatch[] }[];
    chosen: Swatch;
    /** The tool in hand does not paint. */
    isIdle: boolean;
    onchoose: (swatch: Swatch) => void;
    picture: Snippet<[Swatch]>;
  }

  const { groups, chosen, isIdle, onchoose, picture }: Props = $props();

  const name = $props.id();
</script>

<div class={['palette', { idle: isIdle }]} role="radiogroup" aria-label="Palette">
  {#each groups as { title, swatches } (title)}
    <h3 class="caption">{title}</h3>
    {#each swatches as swatch (swatch)}
      <div class="swatch">
        {@render picture(swatch)}
        <input
          type="radio"
          class="overlaid"
          {name}
          aria-label={swatch.label}
          checked={chosen === swatch}
          onclick={() => onchoose(swatch)}
          {@attach tooltip({ title: swatch.label, lines: [swatch.about] })}
        />
      </div>
    {/each}
  {/each}
</div>
<p class="muted">Painting with: <b>{chosen.label}</b></p>

<style>
  .palette {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.2rem;
  }

  h3 {
    grid-column: 1 / -1;
    padding: 0.3rem 0 0.05rem 0.2rem;
  }

  p {
    padding: 0.35rem 0.2rem 0;
    font-size: 0.88rem;
  }

  b {
    color: var(--text);
    font-weight: 500;
  }

  .swatch {
    position: relative;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 0.3rem;
  }

  .swatch:hover {
    filter: brightness(1.12);
  }

  .swatch:has(:checked) {
    box-shadow:
      0 0 0 1px #000,
      0 0 0 3px #2fd0ff;
    z-index: 1;
  }

  .idle .swatch:has(:checked) {
    box-shadow: 0 0 0 2px var(--muted);
  }

  .swatch:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
    outline-offset: 3px;
  }
</style>
