// A sheet that measures how far a printer's backs drift. A cross on the front shows through scales on the back.
// Both are at the middle of the page, which stays where it is over either edge.
import { axisOfFlip, behind } from './artwork';
import type { Face } from './components';
import { furnished } from './furniture';
import type { PrintSettings } from './job';
import type { Line, Page, Placement } from './pages';
import { INCH, MILLIMETRE, PAPERS, turned } from './sizes';

/** In millimetres: how far the scales run each way, and how far they lie from the middle. */
export const SCALES = { reach: 10, distance: 18 };

const DIAL = { width: 64 * MILLIMETRE, height: 64 * MILLIMETRE };
const WITNESS = { width: 1.5 * INCH, height: 1.2 * INCH };
const ADVICE = { width: 6 * INCH, height: 2.5 * INCH };

export interface CalibrationContent extends Pick<PrintSettings, 'flip' | 'backOffsetX' | 'backOffsetY'> {
  side: 'front' | 'back';
}

/** A line between points given in millimetres from the middle of the page. */
type Ruler = (x1: number, y1: number, x2: number, y2: number, style?: Line['style']) => Line;

function cross(line: Ruler): Line[] {
  const arm = SCALES.distance + SCALES.reach;
  return [line(-arm, 0, arm, 0, 'rule'), line(0, -arm, 0, arm, 'rule')];
}

function scales(line: Ruler): Line[] {
  const { reach, distance } = SCALES;
  return Array.from({ length: 2 * reach + 1 }, (_, step) => step - reach).flatMap((at) => {
    const end = -distance - (at % 5 === 0 ? 2.5 : 0);
    const style = at === 0 ? 'rule' : 'cut';
    return [line(at, end, at, reach, style), line(end, at, reach, at, style)];
  });
}

/** The back is printed without the offset, so what is read is the whole of it and nothing has to be added up. */
export function calibrationPages(settings: PrintSettings): Page[] {
  const { paper, orientation, flip, backOffsetX, backOffsetY } = settings;
  const size = orientation === 'landscape' ? turned(PAPERS[paper]) : PAPERS[paper];
  const [x, y] = [size.width / 2, size.height / 2];
  const line: Ruler = (x1, y1, x2, y2, style = 'cut') => ({
    from: [x + x1 * MILLIMETRE, y + y1 * MILLIMETRE],
    to: [x + x2 * MILLIMETRE, y + y2 * MILLIMETRE],
    style,
  });

  return (['front', 'back'] as const).map((side) => {
    const content: CalibrationContent = { side, flip, backOffsetX, backOffsetY };
    const face = (design: string, size: typeof DIAL): Face => ({ design, content, ...size });
    const advice = { face: face('calibration-advice', ADVICE), x: x - ADVICE.width / 2, y: y - 3.85 * INCH };
    const dial = { face: face('calibration-dial', DIAL), x: x - DIAL.width / 2, y: y - DIAL.height / 2 };
    const witness: Placement = {
      face: face('calibration-witness', WITNESS),
      x: x - 3.5 * INCH,
      y: y + INCH / 8,
    };
    const page: Page =
      side === 'front'
        ? { ...size, placements: [advice, witness], lines: cross(line), label: 'Calibration' }
        : {
            ...size,
            placements: [advice, dial, { ...behind(witness, size, axisOfFlip(size, flip)), turn: 0 }],
            lines: scales(line),
            label: 'Calibration, back',
          };
    const text = { title: 'Portal Tales', subject: `Turn over the ${flip} edge` };
    return furnished({ ...page, side, bookmarks: [[page.label]] }, text);
  });
}
