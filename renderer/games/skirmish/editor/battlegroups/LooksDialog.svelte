<!-- @component What only an author gives a battlegroup: its id, and a story and a picture for each character. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { nameOf } from '../../../../../engine/editing/things';
  import type { SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { useEditor } from '../../../../editor/context';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import Dialog from '../../../../ui/Dialog.svelte';
  import ArtField from '../ArtField.svelte';

  const { index, onclose }: { index: number; onclose: () => void } = $props();

  const editor = useEditor<SkirmishEpisode>();

  const path = $derived(pointer('/battlegroups', index));
  const group = $derived(editor.episode.battlegroups[index]);
</script>

<Dialog label="Stories and pictures of “{nameOf(group)}”" {onclose}>
  <div class="fields">
    <FieldGroup columns={2}>
      <TextField path="{path}/author" label="Author" placeholder="Who built it" />
      <IdField list="battlegroups" {index} hint="How scenarios know it. They follow a change." />
    </FieldGroup>
    {#each group.characters as character, nth (nth)}
      <FieldGroup title={nameOf(character)} columns={2}>
        <TextField
          path="{path}/characters/{nth}/description"
          label="Description"
          placeholder="A line or two of story"
          multiline
        />
        <ArtField path="{path}/characters/{nth}/art" />
      </FieldGroup>
    {/each}
  </div>
  <div class="actions"><button class="button primary" onclick={onclose}>Done</button></div>
</Dialog>

<style>
  .fields {
    display: grid;
    gap: 0.7rem;
    width: 44rem;
    max-height: 66vh;
    padding: 0.2rem;
    overflow-y: auto;
  }
</style>
