<!-- @component The label, hint and problem around one control. A problem's click finds it by its path. -->
<script lang="ts" module>
  export interface FieldProps {
    /** A JSON pointer into the episode. */
    path: string;
    label: string;
    /** Shown under the control. */
    hint?: string;
    /** The label is only for screen readers, as in a sentence of controls. */
    bare?: boolean;
    /** It is too narrow for its problem, which is only marked here and is worded nearby. */
    narrow?: boolean;
  }

  export interface ControlAttributes {
    id: string;
    'aria-invalid': boolean;
    'aria-describedby': string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useEditor } from '../context';
  import { fieldMessage } from './field-message';

  interface Props extends FieldProps {
    /** Why what was entered was not taken. */
    refusal?: string | null;
    children: Snippet<[ControlAttributes]>;
  }

  const { path, label, hint, bare = false, narrow = false, refusal, children }: Props = $props();

  const editor = useEditor();
  const id = $props.id();

  const problem = $derived(editor.problems.at(path));
  const isInvalid = $derived(Boolean(refusal) || problem?.severity === 'error');
  const message = $derived(refusal ?? (problem && fieldMessage(problem, editor.episode)));
</script>

<div class="field" data-path={path}>
  <label for={id} class={{ 'for-readers': bare }}>{label}</label>
  {@render children({ id, 'aria-invalid': isInvalid, 'aria-describedby': `${id}-note` })}
  <small id="{id}-note" class={{ error: isInvalid, warning: message, 'for-readers': bare || narrow }}>
    {message ?? hint ?? ''}
  </small>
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
