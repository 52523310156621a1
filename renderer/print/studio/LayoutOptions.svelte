<script lang="ts">
  import type { PrintSettings } from '../../../engine/print/job';
  import Segments from '../../ui/Segments.svelte';
  import Diagram, { type DiagramName } from './Diagram.svelte';
  import DiagramChoice from './DiagramChoice.svelte';
  import OptionGroup from './OptionGroup.svelte';
  import type { Studio } from './studio.svelte';

  const PAPERS = [
    { value: 'a4', label: 'A4' },
    { value: 'letter', label: 'US Letter' },
  ] as const;
  const INKS = [
    { value: 'colour', label: 'Colour' },
    { value: 'low', label: 'Low ink' },
  ] as const;
  const SQUARES = [
    { value: '1in', label: '1 inch' },
    { value: '2in', label: '2 inches' },
    { value: '5cm', label: '5 cm' },
  ] as const;
  const METHODS = [
    { value: 'duplex', label: 'Two-sided printer' },
    { value: 'hand', label: 'Turn over by hand' },
    { value: 'fold', label: 'Fold and glue' },
    { value: 'single', label: 'One side only' },
  ] as const;
  const FLIPS = [
    { value: 'long', label: 'Flip on the long edge' },
    { value: 'short', label: 'Flip on the short edge' },
  ] as const;
  const ORIENTATIONS = [
    { value: 'auto', label: 'Best fit' },
    { value: 'portrait', label: 'Upright' },
    { value: 'landscape', label: 'Sideways' },
  ] as const;

  type Method = (typeof METHODS)[number]['value'];

  const HINTS: Record<Method, string> = {
    duplex: 'Each back follows its front. Choose the same edge here as in your printer’s dialog.',
    hand: 'The backs come last. Print the rest, then put the card sheets back in for them.',
    fold: 'Fronts and backs share one side. Fold on the dashed line, glue, then cut: they always line up.',
    single: 'The decks get no backs, so put their cards in sleeves. Pieces with two faces are glued.',
  };

  const { studio }: { studio: Studio } = $props();

  const { settings } = $derived(studio);
  const method: Method = $derived(
    settings.layout === 'duplex' && settings.order === 'fronts-first' ? 'hand' : settings.layout,
  );

  function settingsFor(chosen: Method): Partial<PrintSettings> {
    return chosen === 'hand'
      ? { layout: 'duplex', order: 'fronts-first' }
      : { layout: chosen, order: 'alternate' };
  }
</script>

{#snippet toggle(key: 'bleed' | 'cutMarks', diagram: DiagramName, label: string, about: string)}
  <label class="check">
    <input type="checkbox" bind:checked={() => settings[key], (isOn) => studio.change({ [key]: isOn })} />
    <Diagram name={diagram} />
    <span>{label}<small class="muted">{about}</small></span>
  </label>
{/snippet}

<OptionGroup label="Paper and ink">
  <div class="pair">
    <Segments
      label="Paper"
      options={PAPERS}
      bind:value={() => settings.paper, (paper) => studio.change({ paper })}
    />
    <Segments label="Ink" options={INKS} bind:value={() => settings.ink, (ink) => studio.change({ ink })} />
  </div>
</OptionGroup>

{#if studio.module.printing.hasSquareSizes}
  <OptionGroup label="Squares of the map">
    <Segments
      label="Size of a square"
      options={SQUARES}
      bind:value={() => settings.squares, (squares) => studio.change({ squares })}
    />
  </OptionGroup>
{/if}

<OptionGroup label="Fronts and backs" hint={HINTS[method]}>
  <DiagramChoice
    label="Way of printing"
    options={METHODS}
    bind:value={() => method, (chosen) => studio.change(settingsFor(chosen))}
  />
</OptionGroup>
{#if settings.layout === 'duplex'}
  <DiagramChoice
    label="How the paper turns over"
    options={FLIPS}
    bind:value={() => settings.flip, (flip) => studio.change({ flip })}
  />
{/if}

<OptionGroup label="Sheets to cut">
  <Segments
    label="Orientation"
    options={ORIENTATIONS}
    bind:value={() => settings.orientation, (orientation) => studio.change({ orientation })}
  />
  {@render toggle('cutMarks', 'marks', 'Cut marks', 'Short lines show where to cut.')}
  {@render toggle('bleed', 'bleed', 'Bleed', 'Colour runs past the cut. Takes more paper.')}
</OptionGroup>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }

  .check {
    gap: 0.25rem;
    line-height: 1.15;
  }

  small {
    display: block;
    font-size: 0.9rem;
  }
</style>
