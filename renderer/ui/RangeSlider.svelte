<!-- @component A labelled slider. By default it runs from 0 to 1. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    step?: number;
    /** The value in words. By default, a percentage. */
    reading?: string;
  }

  let { label, value = $bindable(), min = 0, max = 1, step = 0.05, reading }: Props = $props();

  const words = $derived(reading ?? `${Math.round(value * 100)}%`);
</script>

<label>
  <span>{label}</span>
  <span class="muted" aria-hidden="true">{words}</span>
  <input type="range" aria-label={label} aria-valuetext={words} {min} {max} {step} bind:value />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.1rem 0.5rem;
  }

  input {
    grid-column: 1 / -1;
    width: 100%;
  }
</style>
