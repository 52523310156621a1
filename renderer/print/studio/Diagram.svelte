<!-- @component A small drawing of what an option does to the paper. -->
<script lang="ts" module>
  const sheet = (x: number, y: number, width: number, height: number): string =>
    `M${x} ${y}h${width}v${height}h${-width}z`;

  interface Drawing {
    paper: string;
    fronts?: string;
    backs?: string;
    /** Fine lines on the paper. */
    marks?: string;
    folds?: string;
    arrows?: string;
  }

  const DRAWINGS = {
    duplex: {
      paper: sheet(3, 3, 19, 26) + sheet(26, 3, 19, 26),
      fronts: sheet(6, 6, 6, 9) + sheet(13, 6, 6, 9) + sheet(6, 17, 6, 9),
      backs: sheet(29, 6, 6, 9) + sheet(36, 6, 6, 9) + sheet(36, 17, 6, 9),
    },
    hand: {
      paper: sheet(7, 3, 19, 26),
      fronts: sheet(10, 6, 6, 9) + sheet(17, 6, 6, 9) + sheet(10, 17, 6, 9),
      arrows: 'M30 9h4a7 7 0 0 1 0 14h-4m4 -4l-4 4l4 4',
    },
    fold: {
      paper: sheet(6, 3, 36, 26),
      fronts: sheet(11, 5, 7, 9) + sheet(20.5, 5, 7, 9) + sheet(30, 5, 7, 9),
      backs: sheet(11, 18, 7, 9) + sheet(20.5, 18, 7, 9) + sheet(30, 18, 7, 9),
      folds: 'M6 16h36',
    },
    single: {
      paper: sheet(14.5, 3, 19, 26),
      fronts: sheet(17.5, 6, 6, 9) + sheet(24.5, 6, 6, 9) + sheet(17.5, 17, 6, 9) + sheet(24.5, 17, 6, 9),
    },
    long: { paper: sheet(24, 5, 18, 25), folds: 'M26 5v25', arrows: 'M21 12q-9 -5 -14 6m-1 -5l1 5l5 -2' },
    short: { paper: sheet(12, 8, 18, 23), folds: 'M12 10h18', arrows: 'M34 22q11 -8 1 -18m5 0l-5 0l0 5' },
    bleed: { paper: sheet(10, 1, 28, 30), fronts: sheet(13, 3, 22, 26), marks: sheet(16.5, 6.5, 15, 19) },
    marks: {
      paper: sheet(10, 1, 28, 30),
      fronts: sheet(18, 8, 12, 16),
      marks: 'M18 2v4m12 0v-4M18 26v4m12 0v-4M12 8h4m16 0h4M12 24h4m16 0h4',
    },
  } satisfies Record<string, Drawing>;

  export type DiagramName = keyof typeof DRAWINGS;
</script>

<script lang="ts">
  const { name }: { name: DiagramName } = $props();

  const { paper, fronts, backs, marks, folds, arrows }: Drawing = $derived(DRAWINGS[name]);
</script>

<svg viewBox="0 0 48 32" aria-hidden="true">
  <path d={paper} fill="var(--paper)" />
  <path d={fronts} fill="#c9853a" />
  <path d={backs} fill="#47688a" />
  <g fill="none" stroke="var(--ink)">
    <path d={marks} />
    <path d={folds} stroke-dasharray="2.5 1.5" />
    <path
      d={arrows}
      stroke="currentColor"
      stroke-width="1.8"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </g>
</svg>

<style>
  svg {
    flex: none;
    width: 3rem;
    height: 2rem;
  }
</style>
