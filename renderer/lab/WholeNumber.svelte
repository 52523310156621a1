<!-- @component A setting that is taken when the typing ends. What is out of range is refused, with the range. -->
<script lang="ts">
  import { grouped } from '../../engine/balance/wording';
  import Labelled from '../editor/fields/Labelled.svelte';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
  }

  let { label, value = $bindable(), least, most }: Props = $props();

  let isRefused = $state(false);

  function take({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    isRefused = !input.validity.valid;
    if (isRefused) input.valueAsNumber = value;
    else value = input.valueAsNumber;
  }
</script>

<Labelled {label}>
  {#snippet children({ id })}
    <input {id} type="number" required min={least} max={most} {value} onchange={take} />
    {#if isRefused}
      <small role="alert">Give a whole number from {least} to {grouped(most)}.</small>
    {/if}
  {/snippet}
</Labelled>

<style>
  small {
    color: var(--bad);
    font-size: 0.84rem;
    line-height: 1.15;
  }
</style>
