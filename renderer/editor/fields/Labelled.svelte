<!-- @component A label above one control, and a note below it. -->
<script lang="ts" module>
  export interface LabelAttributes {
    id: string;
    'aria-describedby': string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    note?: string;
    tone?: 'warning' | 'error';
    /** What is only for screen readers. */
    unseen?: { label?: boolean; note?: boolean };
    /** The JSON pointer by which a problem's click finds it. */
    path?: string;
    children: Snippet<[LabelAttributes]>;
  }

  const { label, note = '', tone, unseen, path, children }: Props = $props();
  const id = $props.id();
</script>

<div class="field" data-path={path}>
  <label for={id} class={{ 'for-readers': unseen?.label }}>{label}</label>
  {@render children({ id, 'aria-describedby': `${id}-note` })}
  <small id="{id}-note" class={[tone, { 'for-readers': unseen?.note }]}>{note}</small>
</div>

<style>
  .field {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.15rem;
    min-width: 0;
    scroll-margin: 2rem;
  }

  label {
    color: var(--muted);
    font-size: 0.88rem;
    font-weight: 500;
  }

  small {
    color: #a39377;
    font-size: 0.84rem;
    line-height: 1.15;
  }

  small:empty {
    display: none;
  }

  .warning {
    color: var(--gold);
  }

  .error {
    color: var(--bad);
  }
</style>
