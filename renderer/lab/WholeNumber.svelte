<!-- @component A setting that is taken when the typing ends. What is out of range is refused, with the range. -->
<script lang="ts">
  import { grouped } from '../../engine/balance/wording';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
  }

  let { label, value = $bindable(), least, most }: Props = $props();
  const id = $props.id();

  let isRefused = $state(false);

  function take({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    isRefused = !input.validity.valid;
    if (isRefused) input.valueAsNumber = value;
    else value = input.valueAsNumber;
  }
</script>

<div>
  <label for={id}>{label}</label>
  <input {id} type="number" required min={least} max={most} {value} onchange={take} />
  {#if isRefused}
    <small role="alert">Give a whole number from {least} to {grouped(most)}.</small>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.15rem;
  }

  label {
    color: var(--muted);
    font-size: 0.88rem;
    font-weight: 500;
  }

  small {
    color: var(--bad);
    font-size: 0.84rem;
    line-height: 1.15;
  }
</style>
