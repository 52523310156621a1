import type { Grid } from '../../../engine/core/grid';
import { pointer } from '../../../engine/core/problems';
import type { DrawnMap, Mapped } from '../../../engine/editing/maps';
import type { Camera } from '../../board/camera';
import { Easel } from '../canvas/easel.svelte';
import type { Selection } from '../canvas/selection.svelte';
import type { Paints } from '../canvas/tool';
import type { Editor } from '../editor.svelte';

/** All that the author has chosen in a map editor. It outlives the section, and is no part of the episode. */
export abstract class MapStudio<
  Content extends DrawnMap = DrawnMap,
  Of extends Mapped<Content> = Mapped<Content>,
> {
  readonly easel: Easel<Content>;
  abstract readonly selection: Selection<Content>;
  /** By the map's id. */
  readonly cameras = new Map<string, Camera>();
  /** Counts the maps that have been opened, so that a canvas lasts for as long as its map is open. */
  sitting = $state(0);
  private open?: { index: number; map: Content };

  /** `noMap` stands in for the moment between the deletion of the last map and the closing of its canvas. */
  constructor(
    readonly editor: Editor<Of>,
    private readonly gridOf: (map: Content) => Grid,
    private readonly noMap: Content,
  ) {
    const write = (label: string, map: Content, gesture: string): void =>
      editor.replace(
        label,
        { ...editor.episode, maps: editor.episode.maps.with(this.index, map) },
        { gesture },
      );
    this.easel = new Easel(editor, { read: () => this.map, gridOf, write }, this.paints());
  }

  get index(): number {
    return this.editor.place.indexIn('maps');
  }

  get path(): string {
    return pointer('/maps', this.index);
  }

  get map(): Content {
    return this.editor.episode.maps[this.index] ?? this.noMap;
  }

  /** Call whenever `map` has changed. What is remembered of a map follows it to a new id. */
  follow(): void {
    const { index, map, open } = this;
    this.open = { index, map };
    if (!open || open.map === map) return;
    const isGone = !this.editor.episode.maps.some(({ id }) => id === open.map.id);
    const isRenamed = isGone && index === open.index && map.rows === open.map.rows;
    if (isRenamed) this.handOver(open.map, map);
    const isAnother = map.id !== open.map.id && !isRenamed;
    if (isAnother) this.sitting++;
    const [now, before] = [map, open.map].map(this.gridOf);
    if (isAnother || now.kind !== before.kind || now.width !== before.width || now.height !== before.height)
      this.easel.reset();
  }

  protected handOver(old: Content, renamed: Content): void {
    const { cameras } = this;
    if (cameras.has(old.id)) cameras.set(renamed.id, cameras.get(old.id)!);
    cameras.delete(old.id);
  }

  /** Called before the game's own fields are set, so it must only make functions. */
  protected abstract paints(): Paints<Content>;
}
