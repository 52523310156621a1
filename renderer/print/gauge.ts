// Measures a drawn face as it will be on paper, however the preview has scaled or turned it.
import { INCH } from '../../engine/print/sizes';

const POINTS_PER_PIXEL = INCH / 96;

const stretchOf = ({ a, b, c, d }: DOMMatrixReadOnly): number => Math.sqrt(Math.abs(a * d - b * c));

export class Gauge {
  readonly face: HTMLElement;
  private readonly scales = new Map<Element, number>();

  /** `holder` is a FaceView, or has one in it. */
  constructor(holder: HTMLElement) {
    const selector = '.face[data-ink]';
    this.face = holder.matches(selector) ? holder : (holder.querySelector(selector) ?? holder);
  }

  /** How many points one of an element's own pixels measures. */
  scaleOf(element: Element): number {
    if (element === this.face) return POINTS_PER_PIXEL;
    if (!this.scales.has(element)) this.scales.set(element, this.measure(element));
    return this.scales.get(element)!;
  }

  /** Of a picture that has loaded, in dots per inch. */
  resolutionOf(picture: HTMLImageElement): number {
    const stretches = [
      picture.offsetWidth / picture.naturalWidth,
      picture.offsetHeight / picture.naturalHeight,
    ];
    const stretch = getComputedStyle(picture).objectFit === 'contain' ? Math.min : Math.max;
    return INCH / (stretch(...stretches) * this.scaleOf(picture));
  }

  /** Those of the author's, and not the paintings that designs make. */
  pictures(): HTMLImageElement[] {
    const all = this.face.querySelectorAll<HTMLImageElement>('img[src^="/episodes/"], img[src^="/drafts/"]');
    return [...all].filter(({ naturalWidth, offsetWidth }) => naturalWidth > 0 && offsetWidth > 0);
  }

  private measure(element: Element): number {
    const { transform, scale, zoom } = getComputedStyle(element);
    const outer = this.scaleOf(element.parentElement!) * (parseFloat(scale) || 1) * (parseFloat(zoom) || 1);
    const own = transform === 'none' ? 1 : stretchOf(new DOMMatrixReadOnly(transform));
    return outer * own;
  }
}
