import { faded } from '../../../board/art/brush';
import { grown, overlapOf } from '../../../board/geometry';
import { FONTS, type Patch } from './ink';
import { LABEL_SIZE } from './plan';

/** Place names, each with the paper showing round its letters so that it reads on any ground. */
export function paintLabels({ context, plan, area }: Patch): void {
  context.font = FONTS.italic(LABEL_SIZE);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const outlines: [string, number][] = [
    [faded('#f6ebca', 0.35), 15],
    [faded('#f6ebca', 0.85), 7],
    ['#2a1c10', 0.7],
  ];
  for (const { lines, box } of plan.labels.filter((label) => overlapOf(grown(label.box, 30), area))) {
    const x = box.x + box.width / 2;
    const heightOf = (line: number): number => box.y + (line + 0.5) * LABEL_SIZE;
    for (const [colour, width] of outlines) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      lines.forEach((text, line) => context.strokeText(text, x, heightOf(line), box.width));
    }
    context.fillStyle = '#2a1c10';
    lines.forEach((text, line) => context.fillText(text, x, heightOf(line), box.width));
  }
}
