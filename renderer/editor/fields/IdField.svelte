<!-- @component The id of a thing, or without a list that of the episode. Every reference follows a change. -->
<script lang="ts">
  import { pointer } from '../../../engine/core/problems';
  import { changeEpisodeId, changeId, whyNotId } from '../../../engine/editing/things';
  import { ID_RULE, isId } from '../../../engine/editing/ids';
  import { useEditor } from '../context';
  import Field from './Field.svelte';

  const { list, index = 0, hint }: { list?: string; index?: number; hint?: string } = $props();

  const editor = useEditor();
  const { authoring } = editor;

  const path = $derived(list ? pointer('', list, index, 'id') : '/id');
  // An id that is half typed could be another's, so it is taken only when the field is left.
  let text = $derived(String(editor.get(path) ?? ''));
  const refusal = $derived.by(() => {
    if (text === String(editor.get(path) ?? '')) return null;
    return list ? whyNotId(authoring, editor.episode, list, index, text) : isId(text) ? null : ID_RULE;
  });

  function take(): void {
    if (refusal) return;
    editor.edit(
      'id',
      (episode) =>
        list ? changeId(authoring, episode, list, index, text) : changeEpisodeId(authoring, episode, text),
      { place: path },
    );
  }
</script>

<Field
  {path}
  label="Id"
  hint={hint ?? 'How spreadsheets and other episodes know it. References follow a change.'}
  {refusal}
>
  {#snippet children(attributes)}<input {...attributes} bind:value={text} onchange={take} />{/snippet}
</Field>
