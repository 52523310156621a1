import { describe, expect, it } from 'vitest';
import { Camera } from './camera';

function cameraOnSheet(): Camera {
  const camera = new Camera({ x: -100, y: -100, width: 2000, height: 1000 });
  camera.resize(800, 600);
  return camera;
}

describe('the camera', () => {
  it('keeps the whole sheet centred as the window changes, until it is moved', () => {
    const camera = cameraOnSheet();
    camera.resize(1000, 600);
    expect(camera.toScreen({ x: -100, y: -100 })).toEqual({ x: 0, y: 50 });
    camera.panBy(10, 0);
    camera.resize(400, 300);
    expect(camera.scale).toBe(0.5);
  });

  it('zooms about the pointer', () => {
    const camera = cameraOnSheet();
    const held = camera.toBoard({ x: 620, y: 210 });
    camera.zoomBy(2.5, { x: 620, y: 210 });
    expect(camera.scale).toBeCloseTo(1);
    expect(camera.toScreen(held).x).toBeCloseTo(620);
    expect(camera.toScreen(held).y).toBeCloseTo(210);
  });

  it.each([1e-6, 1, 1e6])('cannot lose the sheet at a zoom of %d', (zoom) => {
    const camera = cameraOnSheet();
    camera.zoomBy(zoom);
    camera.panBy(1e9, -1e9);
    expect(camera.toScreen({ x: -100, y: 0 }).x).toBeLessThan(400);
    expect(camera.toScreen({ x: 0, y: 900 }).y).toBeGreaterThan(200);
  });

  it('pans to reveal a point only when it is out of sight', () => {
    const camera = cameraOnSheet();
    camera.zoomBy(2.5);
    const before = camera.origin;
    camera.reveal({ x: 950, y: 420 });
    expect(camera.origin).toEqual(before);
    camera.reveal({ x: 1700, y: 420 });
    expect(camera.toScreen({ x: 1700, y: 420 }).x).toBeCloseTo(700);
  });
});
