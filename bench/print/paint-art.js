// Run by Electron, for its JPEG encoder: writes COUNT different pictures into FOLDER, each as detailed as a photograph.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, nativeImage } from 'electron';

const [folder, count] = process.argv.slice(-2);
const [WIDTH, HEIGHT, SIDE] = [1200, 800, 2400];

const pixels = Buffer.alloc(SIDE * SIDE * 4, 255);
for (let at = 0; at < SIDE * SIDE; at++) {
  const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
  const grain = 14 * Math.sin(x * y * 0.0007) + 24 * Math.sin(x / 5 + 4 * Math.sin(y / 9));
  for (const channel of [0, 1, 2])
    pixels[4 * at + channel] =
      128 + grain + 80 * Math.sin(x / (90 + 40 * channel) + y / (170 - 50 * channel));
}
const canvas = nativeImage.createFromBitmap(pixels, { width: SIDE, height: SIDE });

mkdirSync(folder, { recursive: true });
for (let number = 0; number < Number(count); number++) {
  const detail = { x: 23 * (number % 50), y: 37 * Math.floor(number / 50), width: WIDTH, height: HEIGHT };
  writeFileSync(join(folder, `${number}.jpg`), canvas.crop(detail).toJPEG(85));
}
app.exit(0);
