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
  import Labelled from './Labelled.svelte';

  interface Props extends FieldProps {
    /** Why what was entered was not taken. */
    refusal?: string | null;
    children: Snippet<[ControlAttributes]>;
  }

  const { path, label, hint, bare = false, narrow = false, refusal, children: control }: Props = $props();

  const editor = useEditor();

  const problem = $derived(editor.problems.at(path));
  const isInvalid = $derived(Boolean(refusal) || problem?.severity === 'error');
  const message = $derived(refusal ?? (problem && fieldMessage(problem, editor.episode)));
</script>

<Labelled
  {path}
  {label}
  note={message ?? hint}
  tone={isInvalid ? 'error' : message ? 'warning' : undefined}
  unseen={{ label: bare, note: bare || narrow }}
>
  {#snippet children(attributes)}{@render control({ ...attributes, 'aria-invalid': isInvalid })}{/snippet}
</Labelled>
