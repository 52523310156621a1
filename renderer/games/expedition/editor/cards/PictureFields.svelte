<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { CARD_SIZES, type CardSize } from '../../../../cards/fitting';
  import PictureField from '../../../../editor/fields/PictureField.svelte';
  import { ART_HEIGHTS, ART_WIDTH } from '../../cards/art';

  const { path, kind }: { path: string; kind: 'unit' | 'challenge' | 'event' } = $props();

  /** A print shop enlarges a face by this much, to have some to trim. */
  const BLEED_INCHES = 0.25;

  const size: CardSize = $derived(kind === 'unit' ? 'tarot' : 'poker');
  const { width, height } = $derived(CARD_SIZES[size]);
</script>

<PictureField
  path={pointer(path, 'art')}
  label="Art"
  hint="Shown above the name, in place of the emblem."
  aspect={ART_WIDTH / ART_HEIGHTS[kind]}
  inches={width + BLEED_INCHES}
/>
<PictureField
  path={pointer(path, 'face')}
  label="Whole face"
  hint="A scan or a design of your own, in place of the drawn card. The game still plays by the fields above."
  aspect={width / height}
  inches={width + BLEED_INCHES}
/>
