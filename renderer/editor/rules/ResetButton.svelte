<!-- @component Takes a changed rule back. It keeps its room while there is nothing to reset, so rows stay in line. -->
<script lang="ts">
  import { useEditor } from '../context';
  import Icon from '../../ui/Icon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';

  const { path, name }: { path: string; name: string } = $props();

  const editor = useEditor();

  function reset({ currentTarget }: { currentTarget: HTMLElement }): void {
    // This button is about to vanish, and the focus must not go with it.
    currentTarget.closest('[data-path]')?.querySelector<HTMLElement>('input, select')?.focus();
    editor.set(`reset of ${name.toLowerCase()}`, path, undefined);
  }
</script>

<button
  class="tool"
  aria-label="Reset {name}"
  disabled={editor.get(path) === undefined}
  onclick={reset}
  {@attach tooltip('Reset')}
>
  <Icon name="anticlockwise-rotation" />
</button>

<style>
  .tool {
    color: var(--brass);
  }

  .tool:disabled {
    visibility: hidden;
  }
</style>
