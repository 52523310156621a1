/**
 * A number as spreadsheets write it: 3, 3.0, 3,00, +2, −1, (1), 1.00E+01. Undefined for anything else, and for
 * 1,000 or 2.000, which are different numbers in different countries.
 */
export function numberIn(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/[−–—‐]/g, '-')
    .replace(/^\((\d[\d.,]*)\)$/, '-$1')
    .replace(/^([+-])\s+/, '$1');
  if (!/^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(plain) || isAmbiguous(plain)) return undefined;
  // Adding zero turns −0 into 0.
  const number = Number(plain.replace(',', '.')) + 0;
  return Number.isFinite(number) ? number : undefined;
}

export function isAmbiguous(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text);
}
