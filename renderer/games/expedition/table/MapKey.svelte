<!-- @component The key to the map: its landmarks, the tokens and the lights, each drawn as on the board. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import type { Table } from '../../../../engine/expedition/table';
  import type { TokenKind } from '../../../../engine/generated/expedition';
  import type { Context } from '../../../board/art/brush';
  import { drawHighlight } from '../../../board/art/lights';
  import { centreOf } from '../../../board/layout';
  import type { Bounds, Point, Terrain } from '../../../board/scene';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Painting from '../../../ui/Painting.svelte';
  import { TOKEN_LOOKS } from '../looks';
  import { landmarksOf, LIGHTS } from './map-key';
  import { tokenText } from './tile-notes';

  const { table, terrain, onclose }: { table: Table; terrain: Terrain; onclose: () => void } = $props();

  /** How much of the board a picture shows, in board units. */
  const SPAN = 132;
</script>

{#snippet picture(spot: Point, paint: (context: Context, area: Bounds) => void)}
  <span class="picture">
    <Painting
      paint={(context, width) => {
        const area = { x: spot.x - SPAN / 2, y: spot.y - SPAN / 2, width: SPAN, height: SPAN };
        context.scale(width / SPAN, width / SPAN);
        context.translate(-area.x, -area.y);
        paint(context, area);
      }}
    />
  </span>
{/snippet}

<Dialog label="Map key" {onclose}>
  <div class="columns">
    <section>
      <h3 class="caption">On the map</h3>
      <ul>
        {#each landmarksOf(table) as { name, text, spot } (name)}
          <li>
            {@render picture(spot, (context, area) => terrain.paint(context, area))}
            <p><b>{name}</b> {text}</p>
          </li>
        {/each}
      </ul>
    </section>
    <section>
      <h3 class="caption">Tokens</h3>
      <ul>
        {#each Object.entries(TOKEN_LOOKS) as [token, { colour, emblem }] (token)}
          <li>
            <span class="picture" style:background={colour}><Icon name={emblem} /></span>
            <p><b>{capitalised(token)}</b> {tokenText(table, token as TokenKind)}</p>
          </li>
        {/each}
      </ul>
    </section>
    <section>
      <h3 class="caption">Lit tiles</h3>
      <ul>
        {#each LIGHTS as { tone, name, text } (tone)}
          <li>
            {@render picture(centreOf(terrain.grid, 0), (context) =>
              drawHighlight(context, terrain.grid, { cell: 0, tone }),
            )}
            <p><b>{name}</b> {text}</p>
          </li>
        {/each}
      </ul>
    </section>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 19.5rem));
    gap: 1.6rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    min-height: 4.6rem;
    line-height: 1.15;
  }

  .picture {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 3.6rem;
    height: 3.6rem;
    overflow: hidden;
    border-radius: 0.5rem;
    background: var(--paper);
    font-size: 2.4rem;
  }

  b {
    display: block;
    color: var(--brass-bright);
  }
</style>
