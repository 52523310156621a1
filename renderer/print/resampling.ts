// Chromium puts a JPEG into a PDF as it is, and any other picture without loss, at whatever size it has.
import { Gauge } from './gauge';
import { LEAST_RESOLUTION } from './inspection';

const RESOLUTION = 300;
/** Scaling a JPEG by less than this would cost more quality than it saves room. */
const WORTH_SCALING = 0.85;
const QUALITY = 0.88;
/** A decoded picture can take 256 MB. */
const AT_ONCE = 2;

interface Use {
  pictures: HTMLImageElement[];
  /** Where it is printed largest. */
  resolution: number;
}

function isOpaque(pad: CanvasRenderingContext2D): boolean {
  const { data } = pad.getImageData(0, 0, pad.canvas.width, pad.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 250) return false;
  return true;
}

/** The address of a lighter copy, or null if the picture is best left alone. */
async function lightened(
  address: string,
  { pictures, resolution }: Use,
  pad: CanvasRenderingContext2D,
): Promise<string | null> {
  const file = await (await fetch(address)).blob();
  const [scale, isJpeg] = [Math.min(1, RESOLUTION / resolution), file.type === 'image/jpeg'];
  if (isJpeg && scale > WORTH_SCALING) return null;
  const bitmap = await createImageBitmap(file);
  const { canvas } = pad;
  canvas.width = Math.ceil(pictures[0].naturalWidth * scale);
  canvas.height = Math.ceil(pictures[0].naturalHeight * scale);
  // Sizing a canvas resets this. “medium” averages every pixel when it shrinks, and is quicker than “high”.
  pad.imageSmoothingQuality = 'medium';
  pad.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  if (isJpeg || isOpaque(pad)) return canvas.toDataURL('image/jpeg', QUALITY);
  return scale < 1 ? canvas.toDataURL('image/png') : null;
}

/** Swaps the authors' pictures on these faces for copies of 300 dpi at most, in JPEG unless they are transparent. */
export async function resamplePictures(faces: readonly HTMLElement[]): Promise<void> {
  const uses = new Map<string, Use>();
  for (const gauge of faces.map((face) => new Gauge(face))) {
    for (const picture of gauge.pictures()) {
      const { pictures = [], resolution = Infinity } = uses.get(picture.src) ?? {};
      uses.set(picture.src, {
        pictures: [...pictures, picture],
        resolution: Math.min(resolution, gauge.resolutionOf(picture)),
      });
    }
  }
  // JPEG's flaws would be magnified with a picture that is coarse already.
  const queue = [...uses].filter(([, { resolution }]) => resolution >= LEAST_RESOLUTION).values();
  const pad = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  const work = async (): Promise<void> => {
    for (const [address, use] of queue) {
      const lighter = await lightened(address, use, pad).catch(() => null);
      if (lighter) for (const picture of use.pictures) picture.src = lighter;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
