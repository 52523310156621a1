<script lang="ts">
  import CardSection from '../../../../editor/cards/CardSection.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
</script>

<CardSection list="events" about="" detail={() => ''}>
  {#snippet picture()}{/snippet}
  {#snippet preview()}{/snippet}
  {#snippet form(_, index)}<NameField list="events" {index} />{/snippet}
</CardSection>
