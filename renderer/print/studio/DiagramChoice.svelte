<!-- @component Radio buttons that each have a drawing. -->
<script lang="ts" generics="Value extends DiagramName">
  import Diagram, { type DiagramName } from './Diagram.svelte';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<div class="choice" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input type="radio" class="overlaid" {name} value={option.value} bind:group={value} />
      <Diagram name={option.value} />{option.label}
    </label>
  {/each}
</div>

<style>
  .choice {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.25rem 0.35rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: #17110c;
    color: var(--muted);
    font-weight: 500;
    line-height: 1;
  }

  label:hover {
    color: var(--text);
  }

  label:has(:checked) {
    border-color: var(--brass);
    background: linear-gradient(#5c452c, #46331f);
    color: var(--brass-bright);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
  }
</style>
