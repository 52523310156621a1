<!--
  @component
  A name on a small piece, filling its parent. It wraps and shrinks, and past that gives way to its initials: the card has
  it in full, so it need not stop the printing.
-->
<script lang="ts">
  import { fitText } from '../../cards/fitting';
  import { initialsOf } from './initials';

  /** `size` is in points. */
  const { name, size }: { name: string; size: number } = $props();

  const LEAST_SIZE = 6.1;

  let measured: { name: string; fits: boolean } | undefined = $state.raw();
  const fits = $derived(measured?.name === name ? measured.fits : undefined);

  function fit(box: HTMLElement): void {
    const asked = name;
    const least = Math.ceil((LEAST_SIZE / size) * 50) / 50;
    void fitText(box, least).then(({ fits }) => (measured = { name: asked, fits }));
  }
</script>

<div class="tag" style:--size="{size}pt" data-busy={fits === undefined} {@attach fit}>
  <span class={{ initials: fits === false }}>{fits === false ? initialsOf(name) : name}</span>
</div>

<style>
  .tag {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    width: 100%;
    height: 100%;
    font: 700 calc(var(--size) * var(--fit, 1)) / 0.95 var(--display);
    text-align: center;
    text-wrap: balance;
    overflow-wrap: normal;
  }

  /* The lines are set closer than the font is tall, which would otherwise count as overflow. */
  span {
    padding-block: 0.22em;
  }

  .initials {
    font-size: var(--size);
  }
</style>
