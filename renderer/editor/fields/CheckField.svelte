<!-- @component A yes or a no. The field is left out of the episode while it says what would apply anyway. -->
<script lang="ts">
  import { useEditor } from '../context';
  import type { FieldProps } from './Field.svelte';

  const { fallback, path, label, hint }: Omit<FieldProps, 'bare' | 'narrow'> & { fallback?: boolean } =
    $props();

  const editor = useEditor();

  const usual = $derived(fallback ?? editor.slotAt(path)?.default === true);
  const checked = $derived((editor.get(path) as boolean | undefined) ?? usual);

  const toggle = (): void => editor.set(label.toLowerCase(), path, checked === usual ? !checked : undefined);
</script>

<div data-path={path}>
  <label class="check"><input type="checkbox" {checked} onchange={toggle} />{label}</label>
  {#if hint}<small class="muted">{hint}</small>{/if}
</div>

<style>
  small {
    display: block;
    margin-left: 1.55rem;
    font-size: 0.84rem;
    line-height: 1.15;
  }
</style>
