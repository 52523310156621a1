<!-- @component Says what a page is. The scale bar under its caption is ruled on the page itself, to be exact. -->
<script lang="ts">
  import { EMBLEM_CREDIT } from '../../../engine/print/booklet/cover';
  import type { FooterContent } from '../../../engine/print/furniture';
  import type { DesignProps } from '../print-module';

  const { face }: DesignProps<FooterContent> = $props();
  const { label, title, subject, note, scale } = $derived(face.content);
</script>

<footer>
  <p class="about"><b>{label}</b> · {[title, subject, note, EMBLEM_CREDIT].filter(Boolean).join(' · ')}</p>
  <p class="scale" style:width="{scale.length + 1}pt">Print at 100%. This bar is {scale.name} long.</p>
</footer>

<style>
  footer {
    display: flex;
    gap: 8pt;
    height: 100%;
    color: var(--ink-soft);
    font: 6.5pt/1 var(--plain);
    font-variant-numeric: lining-nums;
  }

  .about {
    flex: 1;
    align-self: end;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--ink);
  }

  .scale {
    flex: none;
    padding-top: 1.5pt;
    text-align: center;
  }
</style>
