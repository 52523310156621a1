// The only module that imports chart.js, so that the library is loaded when a chart is first shown.
import { BarController, BarElement, CategoryScale, Chart, LinearScale, Tooltip } from 'chart.js';
import { capitalised } from '../../../engine/core/words';
import { hatchedFill } from '../figures/hatching';
import { percentText } from '../figures/wording';
import type { Spread } from './spread';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

const PERCENTAGE = { style: 'percent', minimumFractionDigits: 0, maximumFractionDigits: 1 } as const;

export interface LengthChart {
  show(spread: Spread, still: boolean): void;
  destroy(): void;
}

export function lengthChart(canvas: HTMLCanvasElement, unit: string): LengthChart {
  const style = getComputedStyle(canvas);
  const [color, line] = ['--muted', '--line'].map((name) => style.getPropertyValue(name));
  // The page's type grows with the window.
  const font = (): object => ({ family: style.fontFamily, size: 0.85 * parseFloat(style.fontSize) });
  const chart = new Chart<'bar', number[], string>(canvas, {
    type: 'bar',
    data: { labels: [], datasets: [] },
    options: {
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      datasets: { bar: { categoryPercentage: 0.94, maxBarThickness: 80 } },
      scales: {
        x: {
          stacked: true,
          grid: { display: false },
          border: { color: line },
          ticks: { color, font, maxRotation: 0 },
        },
        y: {
          stacked: true,
          grid: { color: `${line}90` },
          border: { display: false },
          ticks: { color, font, maxTicksLimit: 5, format: PERCENTAGE },
        },
      },
      plugins: {
        tooltip: {
          backgroundColor: '#150f0b',
          titleFont: font,
          bodyFont: font,
          boxPadding: 4,
          filter: ({ raw }) => raw !== 0,
          callbacks: {
            title: ([bar]) => bar && `${capitalised(unit)} ${bar.label}`,
            label: ({ dataset, raw }) => `${dataset.label}: ${percentText(raw as number)} of all games`,
          },
        },
      },
    },
  });
  return {
    show({ lengths, series, games }, still) {
      chart.data.labels = lengths;
      // The same datasets, filled anew, glide to their new heights.
      chart.data.datasets = series.map(({ label, colour, counts }, index) =>
        Object.assign(chart.data.datasets[index] ?? {}, {
          label,
          backgroundColor: hatchedFill(colour, index),
          data: counts.map((times) => times / games),
        }),
      );
      chart.options.animation = still ? false : { duration: 250 };
      chart.update();
    },
    destroy: () => chart.destroy(),
  };
}
