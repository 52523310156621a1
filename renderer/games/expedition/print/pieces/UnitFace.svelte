<script lang="ts">
  import type { UnitCard } from '../../../../../engine/expedition/content/unit-cards';
  import type { DesignProps } from '../../../../print/print-module';
  import UnitFront from '../../cards/UnitFront.svelte';
  import { lookOf } from '../../looks';

  const { face }: DesignProps<UnitCard> = $props();
</script>

<div style:font-size="{face.width / 20}pt">
  <UnitFront card={face.content} look={lookOf(face.content, 0)} />
</div>
