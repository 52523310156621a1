<!-- @component A whole number to type or to step. The owner decides whether a change holds. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    onchange: (value: number) => void;
  }

  const { label, value, onchange }: Props = $props();

  function typed({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    const wanted = input.valueAsNumber;
    input.value = String(value);
    onchange(wanted);
  }
</script>

<div class="stepper">
  <span class="one-line">{label}</span>
  <button class="tool" aria-label="Lower {label}" onclick={() => onchange(value - 1)}>−</button>
  <input type="number" aria-label={label} {value} onchange={typed} />
  <button class="tool" aria-label="Raise {label}" onclick={() => onchange(value + 1)}>+</button>
</div>

<style>
  .stepper {
    display: flex;
    align-items: center;
  }

  span {
    flex: 1;
  }

  .tool,
  .stepper input[type='number'] {
    height: 1.55em;
  }

  .stepper input[type='number'] {
    width: 2.6em;
    padding: 0;
    text-align: center;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
