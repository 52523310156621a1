<script lang="ts">
  import { CARD_SIZES } from '../../../cards/fitting';
  import PictureField from '../../../editor/fields/PictureField.svelte';

  const { path }: { path: string } = $props();

  /** A card gives its picture whatever height its text leaves, and this is about the usual. */
  const ASPECT = 2.5;
</script>

<PictureField
  {path}
  label="Art"
  hint="Shown in place of the emblem."
  aspect={ASPECT}
  inches={CARD_SIZES.poker.width}
/>
