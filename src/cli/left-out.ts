import type { SheetText } from '../intake/types.ts';
import { ordersLeftOut } from '../left-out.ts';
import type { CheckOptions } from '../options.ts';
import { clip } from '../report/lines.ts';

/** Each passage that was left out of a sheet and seems to hold orders, in words. */
export function leftOutOf(source: SheetText, options: CheckOptions): string[] {
  return ordersLeftOut(source, options).map(
    ({ place, text }) => `what look like orders in ${place}: "${clip(text.trim(), 200).replace(/\s+/g, ' ')}"`,
  );
}
