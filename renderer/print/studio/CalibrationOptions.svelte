<script lang="ts">
  import OptionGroup from './OptionGroup.svelte';
  import type { Studio } from './studio.svelte';

  type Offset = 'backOffsetX' | 'backOffsetY';

  /** In millimetres, as in the schema. */
  const LIMIT = 10;

  const { studio }: { studio: Studio } = $props();

  let faulty: Offset | null = $state(null);

  function take(key: Offset, { valueAsNumber }: HTMLInputElement): void {
    faulty = Math.abs(valueAsNumber) <= LIMIT ? null : key;
    if (!faulty) void studio.change({ [key]: valueAsNumber });
  }
</script>

{#snippet offset(key: Offset, label: string)}
  <label>
    <span>{label}</span>
    <input
      type="number"
      min={-LIMIT}
      max={LIMIT}
      step="0.1"
      aria-invalid={faulty === key}
      value={studio.settings[key]}
      onchange={({ currentTarget }) => take(key, currentTarget)}
    />
    mm
  </label>
  {#if faulty === key}
    <p role="alert">
      Enter a number from −{LIMIT} to {LIMIT}. Until then it stays at {studio.settings[key]}.
    </p>
  {/if}
{/snippet}

<OptionGroup label="Line up the backs">
  <p>
    Most printers put the second side a little off. One sheet measures by how much, once for each printer.
  </p>
  <ol>
    <li>Save the sheet, and print it on both sides at actual size, as you will print the cards.</li>
    <li>Hold it up to a light, and read the two scales as the sheet tells you.</li>
    <li>Enter the two numbers here.</li>
  </ol>
</OptionGroup>

<OptionGroup
  label="Back offset"
  hint="A minus moves them left, or up. The offset is remembered for every episode, and only two-sided printing uses it."
>
  {@render offset('backOffsetX', 'X: move backs right by')}
  {@render offset('backOffsetY', 'Y: move backs down by')}
</OptionGroup>

<style>
  ol {
    display: grid;
    gap: 0.3rem;
    padding-left: 1.3rem;
    list-style: decimal;
  }

  ::marker {
    color: var(--brass);
    font-weight: 700;
  }

  label {
    display: grid;
    grid-template-columns: 1fr 5.5rem auto;
    align-items: center;
    gap: 0.5rem;
  }

  [role='alert'] {
    color: var(--bad);
    font-size: 0.9rem;
  }
</style>
