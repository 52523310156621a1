<!-- @component Radio buttons drawn as one bar. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<div class="segments" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input type="radio" class="overlaid" {name} value={option.value} bind:group={value} />{option.label}
    </label>
  {/each}
</div>

<style>
  .segments {
    display: flex;
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 0.45em;
    background: #17110c;
  }

  label {
    position: relative;
    flex: 1;
    padding: 0.3em 0.4em;
    border-radius: 0.3em;
    color: var(--muted);
    font-weight: 500;
    text-align: center;
    white-space: nowrap;
  }

  label:hover {
    color: var(--text);
  }

  label:has(:checked) {
    background: linear-gradient(#5c452c, #46331f);
    box-shadow: 0 0 0 1px var(--brass) inset;
    color: var(--brass-bright);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
  }
</style>
