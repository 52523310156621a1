import { pointer } from '../../../../../engine/core/problems';
import type { LabyrinthEpisode, Layout } from '../../../../../engine/generated/labyrinth';
import { settleRules } from '../../../../../engine/labyrinth/content/rules';
import { type Seat, seatsFor } from '../../../../../engine/labyrinth/content/seats';
import { removePart } from '../../../../../engine/labyrinth/editing/layouts/building';
import { scenariosOn } from '../../../../../engine/labyrinth/editing/layouts/capacity';
import { movePart, type Part, partsOf } from '../../../../../engine/labyrinth/editing/layouts/parts';
import type { Coordinates } from '../../../../../engine/labyrinth/rooms/board';
import type { Editor } from '../../../../editor/editor.svelte';

/** Stands in for the moment between the deletion of the last layout and the closing of its view. */
const NO_LAYOUT: Layout = { id: '', name: '', places: [], lines: [] };

/** The open layout and its chosen part, and each change to them as one step of undo. */
export class Builder {
  /** The path of a part. */
  chosenPath: string | undefined = $state();

  constructor(readonly editor: Editor<LabyrinthEpisode>) {}

  get index(): number {
    return this.editor.place.indexIn('layouts');
  }

  get path(): string {
    return pointer('/layouts', this.index);
  }

  get layout(): Layout {
    return this.editor.episode.layouts[this.index] ?? NO_LAYOUT;
  }

  get chosen(): Part | undefined {
    return partsOf(this.layout).find(({ path }) => path === this.chosenPath);
  }

  get seats(): readonly Seat[] {
    return this.seatsOn(this.layout);
  }

  /** As the first scenario on a layout seats them. */
  seatsOn(layout: Layout): readonly Seat[] {
    const { episode } = this.editor;
    const { runners } = settleRules(episode.rules, scenariosOn(episode, layout)[0]?.rules);
    return seatsFor(layout.lines.length, runners);
  }

  nameOf({ field, index }: Part): string {
    if (field === 'hole') return 'The hole';
    return field === 'places'
      ? `Room ${index + 1}`
      : `Line ${index + 1}, ${this.seats[index]?.name ?? 'nobody’s'}`;
  }

  hasRoomFor(field: 'places' | 'lines'): boolean {
    return this.layout[field].length < this.editor.slotAt(pointer(this.path, field))!.maxItems!;
  }

  edit(label: string, change: (layout: Layout) => unknown, gesture?: string): void {
    this.editor.edit(label, ({ layouts }) => change(layouts[this.index]), { gesture });
  }

  /** `build` gives the path of the new part, which then has the focus. */
  add(noun: string, build: (layout: Layout) => string): void {
    this.edit(`new ${noun}`, (layout) => (this.chosenPath = build(layout)));
    void this.editor.place.goTo(this.path + this.chosenPath);
  }

  move({ path }: Part, to: Coordinates, gesture?: string): void {
    this.edit('move', (layout) => movePart(layout, path, to), gesture);
  }

  turn({ index }: Part): void {
    this.edit(
      'turning the line',
      ({ lines }) => (lines[index].runs = lines[index].runs === 'east' ? 'south' : 'east'),
    );
  }

  reseat({ index }: Part, to: number): void {
    this.edit('seat order', ({ lines }) => lines.splice(to, 0, ...lines.splice(index, 1)));
    this.chosenPath = pointer('/lines', to);
  }

  remove(part: Part): void {
    const label = `removing ${this.nameOf(part).toLowerCase()}`;
    this.editor.edit(label, (episode) => removePart(episode, this.index, part));
    const next = partsOf(this.layout).findLast(
      ({ field, index }) => field === part.field && index <= part.index,
    );
    this.chosenPath = next?.path;
    void this.editor.place.goTo(this.path + (next?.path ?? ''));
  }
}
